<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>AnimalFace</name>
    <message>
        <source>Pig</source>
        <translation>小猪</translation>
    </message>
    <message>
        <source>Drops its pieces anywhere. Just stay in the game.</source>
        <translation>方块到处乱放。你只要撑住就能赢。</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>兔子</translation>
    </message>
    <message>
        <source>Hops about, and leaves holes when it hurries.</source>
        <translation>蹦蹦跳跳，一着急就留下空洞。</translation>
    </message>
    <message>
        <source>Goat</source>
        <translation>山羊</translation>
    </message>
    <message>
        <source>Slow and gentle. It nibbles one row at a time.</source>
        <translation>慢条斯理，一次只啃一行。</translation>
    </message>
    <message>
        <source>Ox</source>
        <translation>老牛</translation>
    </message>
    <message>
        <source>Plods along, and builds a flat stack.</source>
        <translation>一步一个脚印，把方块堆得平平的。</translation>
    </message>
    <message>
        <source>Rat</source>
        <translation>老鼠</translation>
    </message>
    <message>
        <source>Hoards its rows for a quad.</source>
        <translation>喜欢把行攒起来，等一次四消。</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>小狗</translation>
    </message>
    <message>
        <source>Digs up every grey row before it does anything else.</source>
        <translation>见到灰色行就先挖，别的都不管。</translation>
    </message>
    <message>
        <source>Rooster</source>
        <translation>公鸡</translation>
    </message>
    <message>
        <source>Horse</source>
        <translation>骏马</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>青蛇</translation>
    </message>
    <message>
        <source>Monkey</source>
        <translation>猴子</translation>
    </message>
    <message>
        <source>Quick, and full of tricks.</source>
        <translation>手快，花样也多。</translation>
    </message>
    <message>
        <source>Tiger</source>
        <translation>老虎</translation>
    </message>
    <message>
        <source>Attacks without a pause, and seldom slips.</source>
        <translation>攻个不停，很少失手。</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>神龙</translation>
    </message>
    <message>
        <source>Sees every piece coming, and never has a bad day.</source>
        <translation>后面的每一块都算在心里，从不失常。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>an opponent&apos;s place, from the weakest up</comment>
        <translation>第 %1 位，共 %2 位</translation>
    </message>
    <message>
        <source>Plays by habit, one piece ahead.</source>
        <translation>凭习惯放，只看下一块。</translation>
    </message>
    <message>
        <source>Plans far ahead, and strikes with T-spins.</source>
        <translation>算得很远，用 T 旋突然出击。</translation>
    </message>
    <message>
        <source>Gallops along, and hardly looks ahead.</source>
        <translation>一路飞奔，不怎么往后看。</translation>
    </message>
</context>
<context>
    <name>BotProtocol</name>
    <message>
        <source>not JSON: %1, near column %2</source>
        <translation>不是 JSON：%1，在第 %2 列附近</translation>
    </message>
    <message>
        <source>a message must be a JSON object with a &quot;type&quot; string</source>
        <translation>消息必须是 JSON 对象，且含有字符串“type”</translation>
    </message>
    <message>
        <source>a list of pieces</source>
        <translation>方块列表</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1 到 %2 之间的整数</translation>
    </message>
    <message>
        <source>a list of %1 rows</source>
        <translation>含 %1 行的列表</translation>
    </message>
    <message>
        <source>a list of %1 cells</source>
        <translation>含 %1 格的列表</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing</source>
        <translation>缺少“%1”</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be %2, not a list of %3</source>
        <translation>“%1”必须是%2，而这个列表有 %3 项</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be %2, not %3</source>
        <translation>“%1”必须是%2，不能是 %3</translation>
    </message>
</context>
<context>
    <name>BotSession</name>
    <message>
        <source>the queue is empty</source>
        <translation>队列是空的</translation>
    </message>
    <message>
        <source>%1 is neither the piece in play nor the one that hold brings</source>
        <translation>%1 既不是当前方块，也不是暂存能换出的方块</translation>
    </message>
    <message>
        <source>the move overlaps the stack or leaves the board</source>
        <translation>这一步与已有的方块重叠，或超出了场地</translation>
    </message>
    <message>
        <source>the move leaves its piece in the air</source>
        <translation>这一步让方块悬在了空中</translation>
    </message>
    <message>
        <source>no game is under way: send &quot;start&quot; first</source>
        <translation>游戏尚未开始：请先发送“start”</translation>
    </message>
</context>
<context>
    <name>Clips</name>
    <message>
        <source>Save clip</source>
        <translation>保存动图</translation>
    </message>
    <message>
        <source>Animated pictures (*.gif)</source>
        <translation>动图 (*.gif)</translation>
    </message>
    <message>
        <source>Better line</source>
        <translation>更好的放法</translation>
    </message>
</context>
<context>
    <name>CoachTexts</name>
    <message>
        <source>Runs out of room</source>
        <translation>没地方放了</translation>
    </message>
    <message>
        <source>Misses a perfect clear</source>
        <translation>错过了全消</translation>
    </message>
    <message>
        <source>Wastes the T</source>
        <translation>浪费了 T 块</translation>
    </message>
    <message>
        <source>Spoils a T-spin slot</source>
        <translation>破坏了留给 T 旋的缺口</translation>
    </message>
    <message>
        <source>Misses a T-spin</source>
        <translation>错过了 T 旋</translation>
    </message>
    <message>
        <source>Blocks the well</source>
        <translation>把井堵上了</translation>
    </message>
    <message>
        <source>Leaves a hole</source>
        <translation>留下了空洞</translation>
    </message>
    <message>
        <source>Buries a hole deeper</source>
        <translation>把空洞埋得更深</translation>
    </message>
    <message>
        <source>Ends a back-to-back run</source>
        <translation>中断了连续高难消除</translation>
    </message>
    <message>
        <source>Misses a quad</source>
        <translation>错过了四消</translation>
    </message>
    <message>
        <source>Misses a clear</source>
        <translation>该消没消</translation>
    </message>
    <message>
        <source>Clears too early</source>
        <translation>消得太早</translation>
    </message>
    <message>
        <source>Leaves a deep gap</source>
        <translation>留下了深缝</translation>
    </message>
    <message>
        <source>Stacks too high</source>
        <translation>堆得太高</translation>
    </message>
    <message>
        <source>Makes the top uneven</source>
        <translation>顶上高低不平</translation>
    </message>
    <message>
        <source>Gets in a later piece&apos;s way</source>
        <translation>后面的块不好放</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>还能更好</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>失误</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>严重失误</translation>
    </message>
    <message>
        <source>This %1 ends the game.</source>
        <translation>%1 块这样放，游戏就结束了。</translation>
    </message>
    <message>
        <source>After this %1, the coach finds no room for the pieces in sight.</source>
        <translation>%1 块这样放，后面几块连教练也放不下了。</translation>
    </message>
    <message>
        <source>This %1 spoils the slot at column %2, which was ready for %3.</source>
        <translation>第 %2 列的缺口本来能做%3，被这个 %1 块破坏了。</translation>
    </message>
    <message numerus="yes">
        <source>This %1 shuts column %2, the only gap in %n row(s).</source>
        <translation>
            <numerusform>有 %n 行只差第 %2 列，这个 %1 块却把它堵上了。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This %1 covers %n empty cell(s). A row with a hole cannot be cleared.</source>
        <translation>
            <numerusform>这个 %1 块盖住了 %n 个空格。有空洞的行消不掉。</numerusform>
        </translation>
    </message>
    <message>
        <source>This %1 lies over the hole in column %2, so there is more to clear before you reach it.</source>
        <translation>这个 %1 块压在第 %2 列的空洞上方，要多消几行才能挖到它。</translation>
    </message>
    <message numerus="yes">
        <source>This %1 clears %n plain row(s), so the next quad or T-spin loses its back-to-back bonus.</source>
        <translation>
            <numerusform>这个 %1 块只是普通地消了 %n 行，下一次四消或 T 旋就没有连续加成了。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This %1 clears nothing, when %n row(s) could go.</source>
        <translation>
            <numerusform>本来能消 %n 行，这个 %1 块却一行也没消。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This %1 clears less than the %n row(s) that could go.</source>
        <translation>
            <numerusform>本来能消 %n 行，这个 %1 块消少了。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This %1 clears only %n row(s). Rows are worth far more four at a time.</source>
        <translation>
            <numerusform>这个 %1 块只消了 %n 行。攒够四行一起消要划算得多。</numerusform>
        </translation>
    </message>
    <message>
        <source>This %1 leaves a gap %2 deep in column %3, which only an I can fill.</source>
        <translation>这个 %1 块在第 %3 列留下 %2 格深的缝，只有 I 块填得上。</translation>
    </message>
    <message>
        <source>This %1 raises the stack to row %2 of %3.</source>
        <translation>这个 %1 块堆到了第 %2 行，而一共只有 %3 行。</translation>
    </message>
    <message>
        <source>This %1 makes the top more uneven, so pieces are harder to fit.</source>
        <translation>这个 %1 块让顶上更不平，后面的块更难放。</translation>
    </message>
    <message>
        <source>After this %1, the %2 cannot be dropped anywhere without a hole.</source>
        <translation>%1 块这样放，%2 块落在哪里都会留下空洞。</translation>
    </message>
    <message>
        <source>After this %1, even the coach leaves a hole with the %2, %3.</source>
        <translation>%1 块这样放，%3轮到 %2 块，连教练也会留下空洞。</translation>
    </message>
    <message>
        <source>This T is used up, when it could make %1.</source>
        <translation>这个 T 块本来能做%1，却白白用掉了。</translation>
    </message>
    <message>
        <source>This %1 passes up %2.</source>
        <translation>这个 %1 块错过了%2。</translation>
    </message>
    <message>
        <source>That makes %1.</source>
        <translation>这就是%1。</translation>
    </message>
    <message numerus="yes">
        <source>That clears %n row(s).</source>
        <translation>
            <numerusform>消掉 %n 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>Spin the %1 into the slot %2.</source>
        <translation>把 %1 块转进%2的缺口。</translation>
    </message>
    <message>
        <source>Tuck the %1 under the overhang %2.</source>
        <translation>把 %1 块塞到%2的屋檐下。</translation>
    </message>
    <message>
        <source>Put the %1 %2.</source>
        <translation>把 %1 块放在%2。</translation>
    </message>
    <message>
        <source>Stand the %1 up %2.</source>
        <translation>把 %1 块竖着放在%2。</translation>
    </message>
    <message>
        <source>Lay the %1 flat %2.</source>
        <translation>把 %1 块横着放在%2。</translation>
    </message>
    <message>
        <source>Put the %1 on hold.</source>
        <translation>先暂存 %1 块。</translation>
    </message>
    <message>
        <source>That leads to %1 %2.</source>
        <translation>这样，%2就能做出%1。</translation>
    </message>
    <message>
        <source>That sets up %1 %2.</source>
        <translation>这是在做准备：%2就能做出%1。</translation>
    </message>
    <message>
        <source>The overhang is on purpose: it sets up %1 %2.</source>
        <translation>屋檐是特意搭的：%2就能做出%1。</translation>
    </message>
    <message>
        <source>That has a slot ready for %1 %2.</source>
        <translation>这样，%2就搭好了缺口，能做%1。</translation>
    </message>
    <message>
        <source>That gets four rows ready for an I %1.</source>
        <translation>这样，%1就攒够四行，只等 I 块。</translation>
    </message>
    <message numerus="yes">
        <source>That clears %n grey row(s) %1.</source>
        <translation>
            <numerusform>这样，%1就能挖掉 %n 行灰色的行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That makes no hole, and clears %n row(s) %1.</source>
        <translation>
            <numerusform>这样不留空洞，%1就能消 %n 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>That makes no hole.</source>
        <translation>这样不留空洞。</translation>
    </message>
    <message numerus="yes">
        <source>That clears %n row(s) %1.</source>
        <translation>
            <numerusform>这样，%1就能消 %n 行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That leaves room for the next %n piece(s).</source>
        <translation>
            <numerusform>这样，后面 %n 块都放得下。</numerusform>
        </translation>
    </message>
    <message>
        <source>The overhang is its roof.</source>
        <translation>悬空的部分就是它的屋檐。</translation>
    </message>
    <message>
        <source>at the left wall</source>
        <translation>左墙边</translation>
    </message>
    <message>
        <source>at the right wall</source>
        <translation>右墙边</translation>
    </message>
    <message>
        <source>in column %1</source>
        <translation>第 %1 列</translation>
    </message>
    <message>
        <source>in columns %1 to %2</source>
        <translation>第 %1–%2 列</translation>
    </message>
    <message>
        <source>a perfect clear</source>
        <translation>一次全消</translation>
    </message>
    <message>
        <source>a quad</source>
        <translation>一次四消</translation>
    </message>
    <message>
        <source>a T-spin mini</source>
        <translation>一次迷你 T 旋</translation>
    </message>
    <message>
        <source>a T-spin single</source>
        <translation>一次 T 旋单消</translation>
    </message>
    <message>
        <source>a T-spin double</source>
        <translation>一次 T 旋双消</translation>
    </message>
    <message>
        <source>a T-spin triple</source>
        <translation>一次 T 旋三消</translation>
    </message>
    <message>
        <source>at once</source>
        <translation>马上</translation>
    </message>
    <message>
        <source>one piece later</source>
        <translation>一块之后</translation>
    </message>
    <message>
        <source>two pieces later</source>
        <translation>两块之后</translation>
    </message>
    <message>
        <source>three pieces later</source>
        <translation>三块之后</translation>
    </message>
    <message>
        <source>four pieces later</source>
        <translation>四块之后</translation>
    </message>
    <message>
        <source>five pieces later</source>
        <translation>五块之后</translation>
    </message>
    <message>
        <source>six pieces later</source>
        <translation>六块之后</translation>
    </message>
    <message numerus="yes">
        <source>within %n piece(s)</source>
        <translation>
            <numerusform>%n 块之内</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>Two sentences.</extracomment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>Work on getting out of trouble: near the top, keep the middle free.</source>
        <translation>多练脱险：快到顶时，把中间空出来。</translation>
    </message>
    <message>
        <source>Work on perfect clears: when the stack is low, see if the next pieces empty it.</source>
        <translation>多练全消：堆得低时，看看后面几块能不能清空。</translation>
    </message>
    <message>
        <source>Work on T-spins: save the T for a slot.</source>
        <translation>多练 T 旋：把 T 块留给缺口。</translation>
    </message>
    <message>
        <source>Work on T-spins: keep a slot open until the T comes.</source>
        <translation>多练 T 旋：T 块来之前，别把缺口堵上。</translation>
    </message>
    <message>
        <source>Work on T-spins: build a slot when a T is on its way.</source>
        <translation>多练 T 旋：看到 T 块快来了，就先搭好缺口。</translation>
    </message>
    <message>
        <source>Work on keeping one column open for the I.</source>
        <translation>多练留井：空出一列，等 I 块来。</translation>
    </message>
    <message>
        <source>Work on leaving no holes: match each piece to the shape under it.</source>
        <translation>多练不留空洞：每一块都找形状合适的地方放。</translation>
    </message>
    <message>
        <source>Work on digging: keep pieces off the hole that you need next.</source>
        <translation>多练挖掘：别压在接下来要挖的空洞上。</translation>
    </message>
    <message>
        <source>Work on back-to-back: follow a quad or a T-spin with another.</source>
        <translation>多练连续高难消除：四消或 T 旋之后，再接一个。</translation>
    </message>
    <message>
        <source>Work on quads: fill nine columns, and save the I for the tenth.</source>
        <translation>多练四消：填满九列，把 I 块留给最后一列。</translation>
    </message>
    <message>
        <source>Work on clearing rows when you can.</source>
        <translation>多练消行：能消的时候就消。</translation>
    </message>
    <message>
        <source>Work on patience: let rows build up, and clear four at once.</source>
        <translation>多点耐心：攒够四行再一起消。</translation>
    </message>
    <message>
        <source>Work on filling gaps before only an I fits them.</source>
        <translation>多练及时填缝：别等到只有 I 块才填得上。</translation>
    </message>
    <message>
        <source>Work on staying low: fill the low places first.</source>
        <translation>多练控制高度：先填低处。</translation>
    </message>
    <message>
        <source>Work on keeping the top flat, with a step or two for S and Z.</source>
        <translation>多练把顶上铺平，再给 S、Z 留一两个台阶。</translation>
    </message>
    <message>
        <source>Work on looking ahead: leave a place for the next piece.</source>
        <translation>多练往后看：给下一块留好位置。</translation>
    </message>
    <message>
        <source>This T is used up, when it could be kept for %1.</source>
        <translation>这个 T 块本来可以留着做%1，却白白用掉了。</translation>
    </message>
    <message>
        <source>This %1 passes up %2 that was within reach.</source>
        <translation>这个 %1 块错过了本来做得到的%2。</translation>
    </message>
    <message>
        <source>Slows the digging</source>
        <translation>拖慢了挖掘</translation>
    </message>
    <message numerus="yes">
        <source>This %1 slows the next pieces down: even the coach then clears %n grey row(s) fewer.</source>
        <translation>
            <numerusform>这个 %1 块妨碍了后面几块：就算教练接着放，也会少消 %n 行灰色行。</numerusform>
        </translation>
    </message>
    <message>
        <source>Do not use Hold here.</source>
        <translation>这一步不要暂存。</translation>
    </message>
    <message>
        <source>That brings the holes down from %1 to %2, %3.</source>
        <translation>这样，%3空洞就从 %1 个减到 %2 个。</translation>
    </message>
    <message numerus="yes">
        <source>It and the next %n piece(s) all fit without a hole.</source>
        <translation>
            <numerusform>这一块和后面 %n 块都不会留下空洞。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %n hole(s) under it are mended %1.</source>
        <translation>
            <numerusform>它下面的 %n 个空洞%1就会补上。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The price is %n hole(s) under it.</source>
        <translation>
            <numerusform>代价是它下面会留 %n 个空洞。</numerusform>
        </translation>
    </message>
    <message>
        <source>Work on digging: leave the next pieces a way into the next hole.</source>
        <translation>多练挖掘：给后面的方块留一条通到下一个洞的路。</translation>
    </message>
    <message>
        <source>a spin with the %1</source>
        <translation>一次 %1 旋</translation>
    </message>
    <message>
        <source>Lets grey rows rise</source>
        <translation>让灰色行升了上来</translation>
    </message>
    <message>
        <source>Work on defence: when grey rows wait and the stack is high, cancel them first.</source>
        <translation>练练防守：堆得高又有灰色行在等时，先把它们抵消掉。</translation>
    </message>
    <message>
        <source>Slip of the finger</source>
        <translation>手滑了</translation>
    </message>
    <message>
        <source>One key went wrong, it seems.</source>
        <translation>看来是按错了一个键。</translation>
    </message>
    <message numerus="yes">
        <source>%n grey row(s) were waiting, and this %1 cancels none of them.</source>
        <translation>
            <numerusform>有 %n 行灰色行在等着，这个 %1 块一行也没抵消。</numerusform>
        </translation>
    </message>
    <message>
        <source>That opens the hole %1.</source>
        <translation>这样，%1就能挖开那个空洞。</translation>
    </message>
    <message numerus="yes">
        <source>That cancels %n of the waiting rows.</source>
        <translation>
            <numerusform>这样能抵消 %n 行等着的灰色行。</numerusform>
        </translation>
    </message>
    <message>
        <source>That mends every hole %1.</source>
        <translation>这样，%1就能补好所有空洞。</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>A falling-block game with classic and modern rules, replays and a coach.</source>
        <translation>一款消方块游戏：有掌机上的老玩法，也有新玩法，还能看回放、请教练。</translation>
    </message>
    <message>
        <source>Start this game at once: %1.</source>
        <translation>直接开始指定的游戏：%1。</translation>
    </message>
    <message>
        <source>GAME</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Deal the pieces of this seed. Such games are not ranked.</source>
        <translation>按指定的种子出块，不计成绩。</translation>
    </message>
    <message>
        <source>Use this language, for this run only.</source>
        <translation>仅在本次运行中使用指定的语言。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示本帮助。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>显示版本号。</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>--play: there is no game &quot;%1&quot;. The games are %2.</source>
        <translation>--play：没有名为“%1”的游戏。可选的有：%2。</translation>
    </message>
    <message>
        <source>--seed: &quot;%1&quot; is no whole number from 0 to %2.</source>
        <translation>--seed：“%1”不是 0 到 %2 之间的整数。</translation>
    </message>
    <message>
        <source>There is no file &quot;%1&quot;.</source>
        <translation>找不到文件“%1”。</translation>
    </message>
    <message>
        <source>--language: there is no language &quot;%1&quot;. The languages are %2.</source>
        <translation>--language：没有“%1”这种语言。可选的有：%2。</translation>
    </message>
    <message>
        <source>Host a match on the local network, on port %1 unless another follows.</source>
        <translation>在局域网上创建对战；不指定端口则使用 %1。</translation>
    </message>
    <message>
        <source>PORT</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>Join the match that is hosted at this address.</source>
        <translation>加入这个地址上的对战。</translation>
    </message>
    <message>
        <source>ADDRESS[:PORT]</source>
        <translation>地址[:端口]</translation>
    </message>
    <message>
        <source>--host: &quot;%1&quot; is no port from 1 to 65535.</source>
        <translation>--host：“%1”不是 1 到 65535 之间的端口。</translation>
    </message>
    <message>
        <source>--join: &quot;%1&quot; is no address. Give one such as 192.168.1.20, or 192.168.1.20:5000 with a port.</source>
        <translation>--join：“%1”不是地址。请写成 192.168.1.20，或带上端口，如 192.168.1.20:5000。</translation>
    </message>
    <message>
        <source>--computer goes with --host or --join.</source>
        <translation>--computer 要和 --host 或 --join 一起使用。</translation>
    </message>
    <message>
        <source>Give only one of --play, --host, --join and a replay.</source>
        <translation>--play、--host、--join 和回放文件只能给出一个。</translation>
    </message>
    <message>
        <source>Play as this player, who is added if need be.</source>
        <translation>用这位玩家的身份来玩；还没有这位玩家就添加一位。</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>--player: a name needs 1 to %2 characters, which &quot;%1&quot; does not have.</source>
        <translation>--player：名字要有 1 到 %2 个字，“%1”不行。</translation>
    </message>
    <message>
        <source>A replay to watch (.fkreplay, .ttr or .ttrm), or a custom game.</source>
        <translation>要观看的回放（.fkreplay、.ttr 或 .ttrm），或一个自定义游戏。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is one argument too many: give one file, or --play.</source>
        <translation>多了一个参数“%1”：请只给一个文件，或使用 --play。</translation>
    </message>
    <message>
        <source>Let the computer play your side of a network match, at this level or as this animal. It accepts any guest.</source>
        <translation>让电脑以这个等级或这个生肖替你打联网对战。它会接受任何人加入。</translation>
    </message>
    <message>
        <source>--computer: &quot;%1&quot; is neither a level from 1 to 5 nor an animal, such as tiger.</source>
        <translation>--computer：“%1”既不是 1 到 5 的等级，也不是 tiger 这样的生肖名。</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>Play scenarios, one JSON object a line, and print each final state.</source>
        <translation>运行场景（每行一个 JSON 对象），并输出各自的最终状态。</translation>
    </message>
    <message>
        <source>Verify a replay and print its final state.</source>
        <translation>校验回放，并输出最终状态。</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>用法：%1</translation>
    </message>
    <message>
        <source>unknown command &quot;%1&quot;; see --help</source>
        <translation>未知命令“%1”，请参阅 --help</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not fit &quot;%2 %3&quot;</source>
        <translation>“%1”不符合用法“%2 %3”</translation>
    </message>
    <message>
        <source>The game is unfinished or the file was cut. It was played as far as it goes.</source>
        <translation>这一局尚未结束，或文件被截断。已回放到文件末尾。</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>Count the ways to place a queue of pieces, such as IOL.</source>
        <translation>统计一串方块（如 IOL）共有多少种放法。</translation>
    </message>
    <message>
        <source>Play as a bot through the Tetris Bot Protocol.</source>
        <translation>通过 Tetris Bot Protocol 充当电脑玩家。</translation>
    </message>
    <message>
        <source>unknown piece &quot;%1&quot; in the queue; the pieces are I O T S Z J L</source>
        <translation>队列中有未知的方块“%1”；可用的有 I O T S Z J L</translation>
    </message>
    <message>
        <source>the queue is empty; the pieces are I O T S Z J L</source>
        <translation>队列是空的；可用的方块有 I O T S Z J L</translation>
    </message>
    <message>
        <source>the queue is too long: counting it would pass the limit of about 10^13 ways, a day&apos;s work; only its first %1 pieces can be counted</source>
        <translation>队列太长：摆法会超过约 10^13 种的上限（要算一整天）；只能计算前 %1 个方块</translation>
    </message>
    <message>
        <source>only the first board is printed; see --pages. %1</source>
        <translation>只输出了第一页的场地，全部内容请用 --pages。%1</translation>
    </message>
    <message>
        <source>Print the board on the first page of a fumen, or all of its pages.</source>
        <translation>输出局面代码（fumen）第一页的场地，或所有页。</translation>
    </message>
    <message>
        <source>Count the queues that make a perfect clear, for one JSON object a line.</source>
        <translation>统计有多少种方块顺序能全消，每行一个 JSON 对象。</translation>
    </message>
    <message>
        <source>Print a puzzle as a scenario whose steps solve it.</source>
        <translation>输出一道谜题，其中的 steps 就是解法。</translation>
    </message>
    <message>
        <source>the kind of puzzle must be perfect-clear, t-spin or dig, not &quot;%1&quot;</source>
        <translation>谜题的种类只能是 perfect-clear、t-spin 或 dig，不能是“%1”</translation>
    </message>
    <message>
        <source>--%1 is given twice</source>
        <translation>--%1 给了两次</translation>
    </message>
    <message>
        <source>--%1 must be a whole number from %2 to %3, not &quot;%4&quot;</source>
        <translation>--%1 须是 %2 到 %3 的整数，不能是“%4”</translation>
    </message>
    <message>
        <source>Judge a replay, and print its accuracy and its mistakes.</source>
        <translation>点评一局回放，输出摆放评分和失误。</translation>
    </message>
    <message>
        <source>Of %1 mistakes, the costliest %2 are listed.</source>
        <translation>共有 %1 处失误，只列出损失最大的 %2 处。</translation>
    </message>
    <message>
        <source>round %1, player %2 is refused. %3</source>
        <translation>第 %1 回合的第 %2 位玩家无法导入。%3</translation>
    </message>
    <message>
        <source>Print the placements of each game in a .ttr or .ttrm file, a replay or a fumen.</source>
        <translation>输出 .ttr、.ttrm 文件、回放或局面代码里每一局的落点。</translation>
    </message>
    <message>
        <source>&quot;review&quot; takes one file</source>
        <translation>“review”只接受一个文件</translation>
    </message>
    <message>
        <source>--%1 must be one whole number from 1 up, not &quot;%2&quot;</source>
        <translation>--%1 必须是一个从 1 起的整数，而不是“%2”</translation>
    </message>
    <message>
        <source>choose one game with --round, from 1 to %1, and --player, from 1 to %2</source>
        <translation>请用 --round（1 到 %1）和 --player（1 到 %2）选出一局</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not --nodes with a whole number from %2 to %3, or --style with a name</source>
        <translation>“%1”不对：--nodes 后面要跟 %2 到 %3 之间的整数，--style 后面要跟一个名称</translation>
    </message>
    <message>
        <source>--style must be attack, dig or people, not &quot;%1&quot;</source>
        <translation>--style 只能是 attack、dig 或 people，不能是“%1”</translation>
    </message>
    <message>
        <source>no theme &quot;%1&quot; at this level; the themes of this kind, with their levels, are %2</source>
        <translation>这个难度没有专题“%1”；这种谜题的专题及其难度是 %2</translation>
    </message>
    <message>
        <source>this board takes %1 pieces, and one of more than %2 is answered only if it is easy; try fewer queues or fewer empty cells</source>
        <translation>这个场地需要 %1 个方块；超过 %2 个时只解答容易的情况，请减少队列或空格</translation>
    </message>
    <message>
        <source>--solutions takes a pattern of at most %1 queues</source>
        <translation>--solutions 最多接受 %1 个队列</translation>
    </message>
    <message>
        <source>--solutions takes a board of at most %1 pieces, and with this pattern at most %2 ways to fit them in; try fewer empty cells</source>
        <translation>--solutions 要求场地最多放 %1 个方块，按这组队列最多有 %2 种拼法；请减少空格</translation>
    </message>
</context>
<context>
    <name>Confirmations</name>
    <message>
        <source>Restart the game?</source>
        <translation>要重新开始吗？</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Show a hint?</source>
        <translation>要显示提示吗？</translation>
    </message>
    <message>
        <source>A hint outlines the best place for the piece. A game in which you take one is not ranked.</source>
        <translation>提示会标出当前方块的最佳落点。用过提示的一局不计成绩。</translation>
    </message>
    <message>
        <source>Show hint</source>
        <translation>显示提示</translation>
    </message>
    <message>
        <source>It starts again from where you took over.</source>
        <translation>会从你接手的地方重新开始。</translation>
    </message>
    <message>
        <source>Your game of %1 (%2) will be lost.</source>
        <translation>这一局“%1”（%2）就不算了。</translation>
    </message>
    <message>
        <source>In this game, hints stay on until you ask again.</source>
        <translation>在这个玩法里，提示会一直开着，再按一次才关掉。</translation>
    </message>
    <message>
        <source>Leave the match?</source>
        <translation>要退出对战吗？</translation>
    </message>
    <message>
        <source>It ends for both players, and cannot be continued.</source>
        <translation>双方的对战都会结束，之后不能继续。</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>退出对战</translation>
    </message>
    <message>
        <source>A hint outlines the best place for the piece. A race in which you take one does not count for today.</source>
        <translation>提示会标出当前方块的最佳落点。用过提示的这一局不计入今天的成绩。</translation>
    </message>
    <message>
        <source>Continue it</source>
        <translation>接着玩</translation>
    </message>
    <message>
        <source>Your game of %1 (%2) is waiting. A new one takes its place.</source>
        <translation>“%1”玩到了 %2。要是开新局，这一局就不算了。</translation>
    </message>
    <message>
        <source>Go on with your last game?</source>
        <translation>上一局还没玩完，接着玩吗？</translation>
    </message>
    <message>
        <source>Start a new game</source>
        <translation>放弃并开新局</translation>
    </message>
    <message>
        <source>Hints outline a good place for each piece. With hints, a stage earns one star.</source>
        <translation>提示会画出每个方块该放的好位置。用了提示，这一关只能得一颗星。</translation>
    </message>
</context>
<context>
    <name>CustomGameText</name>
    <message>
        <source>&quot;%1&quot; must be a whole number from %2 to %3.</source>
        <translation>“%1”必须是 %2 到 %3 之间的整数。</translation>
    </message>
    <message>
        <source>The file is not valid JSON: %1, near byte %2.</source>
        <translation>文件不是有效的 JSON：%1，在第 %2 字节附近。</translation>
    </message>
    <message>
        <source>The custom game is from a newer version of Fangkuai. Update to play it.</source>
        <translation>这个自定义游戏来自更新版本的方块。请先更新再玩。</translation>
    </message>
    <message>
        <source>This is not a custom game of Fangkuai: it has no &quot;%1&quot;.</source>
        <translation>这不是方块的自定义游戏：里面没有“%1”。</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>About Fangkuai</source>
        <translation>关于方块</translation>
    </message>
    <message>
        <source>A falling-block game with classic and modern rules, replays and a coach.</source>
        <translation>一款消方块游戏：有掌机上的老玩法，也有新玩法，还能看回放、请教练。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Replays and games (%1)</source>
        <translation>回放和游戏（%1）</translation>
    </message>
    <message>
        <source>It also reads the replay files that players save from TETR.IO, with which it is not affiliated.</source>
        <translation>它也能读取玩家从 TETR.IO 保存的回放文件，但与 TETR.IO 没有任何关联。</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. It uses Qt %1 under the LGPL, version 3, SDL under the zlib licence, and ENet and giflib under the MIT licence. Its titles are set in a subset of LXGW WenKai, under the SIL Open Font License.</source>
        <translation>本游戏是自由软件，采用 MIT 许可证。它依据 LGPL 第 3 版使用 Qt %1，还使用了 SDL（zlib 许可证），以及 ENet 和 giflib（MIT 许可证）。标题字体取自霞鹜文楷（SIL 开放字体许可证）。</translation>
    </message>
</context>
<context>
    <name>Disk</name>
    <message>
        <source>Cannot save to %1: %2.</source>
        <translation>无法保存到 %1：%2。</translation>
    </message>
</context>
<context>
    <name>Doors</name>
    <message>
        <source>Games</source>
        <translation>玩法</translation>
    </message>
    <message>
        <source>Every game, with its options.</source>
        <translation>各种玩法都在这里，还能调难度。</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>对战</translation>
    </message>
    <message>
        <source>Play the computer, a friend beside you, or one over the network.</source>
        <translation>和电脑比，和身边的人比，或者联机比。</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>Lessons, puzzles and openers.</source>
        <translation>上上课，解解谜，学几个开局。</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>每日挑战</translation>
    </message>
    <message>
        <source>Five puzzles, one short race, and another try at moves of your own.</source>
        <translation>五道题，一场小竞速，再把自己没放好的那几步重试一下。</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>成绩</translation>
    </message>
    <message>
        <source>High scores, replays, and how you are getting on.</source>
        <translation>看排行榜和回放，也看看自己进步了多少。</translation>
    </message>
</context>
<context>
    <name>DrawnSteps</name>
    <message>
        <source>On page %1, the page&apos;s own piece overlaps other cells.</source>
        <translation>第 %1 页的当前方块和别的格子重叠了。</translation>
    </message>
    <message>
        <source>Page %1 is more than %2 rows high.</source>
        <translation>第 %1 页高过了 %2 行。</translation>
    </message>
    <message>
        <source>The grey cells of page %1 are not what any earlier page leaves.</source>
        <translation>第 %1 页的灰色格子和前面哪一页留下的地形都对不上。</translation>
    </message>
    <message>
        <source>Page %1 adds too many pieces. A page may add %2, and %3 of one kind.</source>
        <translation>第 %1 页新加的方块太多。每页最多加 %2 块，同一种最多 %3 块。</translation>
    </message>
    <message>
        <source>On page %1, the cells in the colour of the %2 do not make whole %2 pieces.</source>
        <translation>第 %1 页里，%2 块颜色的格子拼不成完整的 %2 块。</translation>
    </message>
</context>
<context>
    <name>DrillTexts</name>
    <message>
        <source>Which opener for this bag?</source>
        <translation>这一包用哪个定式？</translation>
    </message>
    <message>
        <source>%1% of first bags can build it</source>
        <translation>%1% 的开局能搭出来</translation>
    </message>
    <message>
        <source>%1% of bags can build it</source>
        <translation>%1% 的顺序能搭出来</translation>
    </message>
    <message>
        <source>From memory</source>
        <translation>凭记忆搭</translation>
    </message>
    <message>
        <source>Variant %1</source>
        <translation>变化 %1</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>These pieces have no perfect clear, so it is right to bail out.</source>
        <translation>这些方块无法全消，放弃是对的。</translation>
    </message>
    <message>
        <source>Built in %1 s.</source>
        <translation>用时 %1 秒。</translation>
    </message>
    <message>
        <source>That build is right, but the pieces that follow cannot take it further.</source>
        <translation>搭对了，只是后面的方块接不下去。</translation>
    </message>
    <message>
        <source>You know this opener by heart now.</source>
        <translation>这个定式你已经记熟了。</translation>
    </message>
    <message>
        <source>The next deal has no outlines and no picture.</source>
        <translation>下一组没有白框，也没有图。</translation>
    </message>
    <message>
        <source>The outlines will be fainter in the next deal.</source>
        <translation>换一组方块后，白框会更淡。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>an opener and what it takes</comment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Not with this bag: %1</source>
        <translation>这一包搭不出：%1</translation>
    </message>
    <message>
        <source>needs a kick</source>
        <translation>要踢墙</translation>
    </message>
    <message>
        <source>needs a soft drop and a tuck</source>
        <translation>要软降后平移塞入</translation>
    </message>
    <message>
        <source>hard drops will do</source>
        <translation>直接落底就行</translation>
    </message>
    <message>
        <source>To learn it by heart, build a new deal with no slip and no hint.</source>
        <translation>想要记熟，就换一组方块，不出错、不用提示地搭完。</translation>
    </message>
</context>
<context>
    <name>ExerciseScene</name>
    <message>
        <source>Now it is your turn.</source>
        <translation>现在轮到你了。</translation>
    </message>
    <message>
        <source>%1: try again</source>
        <translation>按 %1 再试一次</translation>
    </message>
    <message>
        <source>Pieces left</source>
        <translation>剩余方块</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>No way was found from here. Undo, or try again.</source>
        <translation>从这里没找到解法。请撤销，或再试一次。</translation>
    </message>
    <message>
        <source>Hold first</source>
        <translation>先暂存</translation>
    </message>
    <message>
        <source>From where the piece appears:</source>
        <translation>从方块出现的位置算起：</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>剩余时间</translation>
    </message>
</context>
<context>
    <name>ExerciseTexts</name>
    <message>
        <source>Today</source>
        <translation>每日挑战</translation>
    </message>
    <message>
        <source>Puzzle %1 of %2</source>
        <translation>第 %1 题，共 %2 题</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Lesson %1.%2</source>
        <translation>第 %1.%2 课</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>下一课</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>谜题</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>谜题</translation>
    </message>
    <message>
        <source>No other pieces will come. You may hold.</source>
        <translation>只有这几块，可以暂存。</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>开局定式</translation>
    </message>
    <message>
        <source>Opener</source>
        <translation>开局定式</translation>
    </message>
    <message>
        <source>Deal again</source>
        <translation>换一组方块</translation>
    </message>
    <message>
        <source>You are ready for harder ones. They come after this lesson:</source>
        <translation>你可以做更难的题了，先上完这一课吧：</translation>
    </message>
    <message>
        <source>Next chapter</source>
        <translation>下一章</translation>
    </message>
    <message>
        <source>No other pieces will come.</source>
        <translation>只有这几块，不会再来新的。</translation>
    </message>
    <message>
        <source>Back to the puzzles</source>
        <translation>回去做题</translation>
    </message>
    <message>
        <source>The same game goes on. Its next pieces are:</source>
        <translation>这一局接着打。后面的方块依次是：</translation>
    </message>
    <message>
        <source>Second perfect clear</source>
        <translation>第二次全消</translation>
    </message>
    <message>
        <source>You know: %1</source>
        <translation>你记熟的：%1</translation>
    </message>
</context>
<context>
    <name>FileInput</name>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>这是文件夹，不是文件。</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>无法读取文件：%1</translation>
    </message>
    <message>
        <source>The file is larger than the %1 that one of its kind may be.</source>
        <translation>文件太大：这种文件最多 %1。</translation>
    </message>
</context>
<context>
    <name>FileLock</name>
    <message>
        <source>another copy of Fangkuai is using it</source>
        <translation>另一个“方块”窗口正在使用它</translation>
    </message>
</context>
<context>
    <name>Fumen</name>
    <message>
        <source>The garbage row beneath the floor is left out.</source>
        <translation>略去了底线下方的垃圾行。</translation>
    </message>
    <message>
        <source>The first page&apos;s piece is left out.</source>
        <translation>略去了第一页的方块。</translation>
    </message>
    <message>
        <source>The quiz is left out.</source>
        <translation>略去了暂存和方块顺序。</translation>
    </message>
    <message>
        <source>The comment is left out.</source>
        <translation>略去了注释。</translation>
    </message>
    <message numerus="yes">
        <source>%n further page(s) left out.</source>
        <translation>
            <numerusform>略去了后面的 %n 页。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FumenReader</name>
    <message>
        <source>This text is too long: a fumen may have %L1 characters.</source>
        <translation>文字太长：局面代码最多 %L1 个字符。</translation>
    </message>
    <message>
        <source>This fumen is version %1. Only versions 115 and 110 can be read.</source>
        <translation>这段局面代码的版本是 %1，只能读取版本 115 和 110。</translation>
    </message>
    <message>
        <source>This is not a fumen: it has no &quot;v115@&quot;.</source>
        <translation>这不是局面代码（fumen）：里面没有“v115@”。</translation>
    </message>
    <message>
        <source>This fumen has more than %L1 pages.</source>
        <translation>这段局面代码超过了 %L1 页。</translation>
    </message>
    <message>
        <source>the piece is outside the field</source>
        <translation>方块超出了场地</translation>
    </message>
    <message>
        <source>By page %1, this fumen&apos;s comments add up to more than %L2 characters.</source>
        <translation>到第 %1 页，这段局面代码的注释合计已超过 %L2 个字符。</translation>
    </message>
    <message>
        <source>there are too many cells</source>
        <translation>格子太多</translation>
    </message>
    <message>
        <source>a cell has an unknown colour</source>
        <translation>有格子的颜色无法识别</translation>
    </message>
    <message>
        <source>the comment has an unknown character</source>
        <translation>注释里有无法识别的字符</translation>
    </message>
    <message>
        <source>This fumen is cut short on page %1.</source>
        <translation>这段局面代码不完整，断在第 %1 页。</translation>
    </message>
    <message>
        <source>Page %1 of this fumen is damaged at &quot;%2&quot;: %3.</source>
        <translation>这段局面代码的第 %1 页在“%2”处有损坏：%3。</translation>
    </message>
    <message>
        <source>This fumen is cut short on page %1, at &quot;%2&quot;.</source>
        <translation>这段局面代码不完整，断在第 %1 页的“%2”处。</translation>
    </message>
    <message>
        <source>Page %1 of this fumen is cut short, or damaged at &quot;%2&quot;: %3.</source>
        <translation>这段局面代码的第 %1 页不完整，或者在“%2”处有损坏：%3。</translation>
    </message>
</context>
<context>
    <name>FumenReplay</name>
    <message>
        <source>Board edited</source>
        <translation>场地已修改</translation>
    </message>
    <message numerus="yes">
        <source>The game goes on, but a fumen has room for only its first %n piece(s).</source>
        <translation>
            <numerusform>这一局还没完，但局面代码只装得下前 %n 块。</numerusform>
        </translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>第 %1 回合</translation>
    </message>
</context>
<context>
    <name>FumenTranscript</name>
    <message>
        <source>This fumen is no game: it places fewer than two pieces. Paste it in Practice instead.</source>
        <translation>这段局面代码不是一局游戏：它放下的方块不到两个。请到“练习”里粘贴它。</translation>
    </message>
</context>
<context>
    <name>FumenWriter</name>
    <message>
        <source>what reaches above row %1 is left out</source>
        <translation>高于第 %1 行的部分已略去</translation>
    </message>
</context>
<context>
    <name>GameFace</name>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Fill rows to clear them, at a pace that never changes.</source>
        <translation>填满一行就消掉，速度不变。</translation>
    </message>
    <message>
        <source>Basic</source>
        <translation>基础</translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>马拉松</translation>
    </message>
    <message>
        <source>Gets faster as you go: a new level every 10 lines.</source>
        <translation>越玩越快，每消 10 行升一级。</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>竞速</translation>
    </message>
    <message>
        <source>Clear a set number of lines as fast as you can.</source>
        <translation>消满规定的行数，看你用时多少。</translation>
    </message>
    <message>
        <source>Ultra</source>
        <translation>限时挑战</translation>
    </message>
    <message>
        <source>Score all you can before two minutes are up.</source>
        <translation>只有两分钟，能拿多少分？</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>挖掘挑战</translation>
    </message>
    <message>
        <source>Clear the grey rows at the bottom as fast as you can.</source>
        <translation>尽快消掉底部的灰色方块。</translation>
    </message>
    <message>
        <source>Console</source>
        <translation>八位机</translation>
    </message>
    <message>
        <source>As in the 8-bit days: no drop, no hold, ever faster.</source>
        <translation>八位机的老规矩：不能落底，不能暂存。</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>大师</translation>
    </message>
    <message>
        <source>Climb to level 999 at arcade speed, and earn a grade.</source>
        <translation>街机的速度，冲到 999 级，看你的段位。</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>对战</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>No hurry and no losing. Undo, and get hints.</source>
        <translation>不会输，能撤销，有提示。</translation>
    </message>
    <message>
        <source>The plainest game, at the speed that you choose.</source>
        <translation>最朴素的玩法，快慢自选。</translation>
    </message>
    <message>
        <source>Clear two or more rows at once to trouble the computer.</source>
        <translation>一次消两行或更多，就能给电脑捣乱！</translation>
    </message>
    <message>
        <source>Custom</source>
        <comment>a game that the player makes up</comment>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Make up a game with rules of your own.</source>
        <translation>规则由你自己定。</translation>
    </message>
    <message>
        <source>Journey</source>
        <translation>闯关</translation>
    </message>
    <message>
        <source>Short stages, one after another, along a painted scroll.</source>
        <translation>沿着画卷，一关一关往前闯。</translation>
    </message>
</context>
<context>
    <name>GameItems</name>
    <message>
        <source>Watch</source>
        <translation>看电脑玩</translation>
    </message>
    <message>
        <source>See how the computer plays it.</source>
        <translation>看看高手会怎么放。</translation>
    </message>
    <message>
        <source>Unfinished · %1</source>
        <translation>还没玩完 · %1</translation>
    </message>
    <message>
        <source>Game to watch</source>
        <translation>要看的玩法</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Starting level</source>
        <translation>起始等级</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>中速</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>慢速</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>快速</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>对手</translation>
    </message>
</context>
<context>
    <name>GameTexts</name>
    <message>
        <source>Fangkuai</source>
        <translation>方块</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>无尽</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n 行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n 分钟</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%n 行</numerusform>
        </translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>双人对战</translation>
    </message>
    <message>
        <source>Left player</source>
        <translation>左侧玩家</translation>
    </message>
    <message>
        <source>Right player</source>
        <translation>右侧玩家</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>电脑</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1赢啦！</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>时间到</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>游戏结束</translation>
    </message>
    <message>
        <source>%1 of %2 rows</source>
        <translation>%1 / %2 行</translation>
    </message>
    <message>
        <source>%1 of %2 lines</source>
        <translation>%1 / %2 行</translation>
    </message>
    <message numerus="yes">
        <source>Failed at %n line(s)</source>
        <translation>
            <numerusform>止步于 %n 行</numerusform>
        </translation>
    </message>
    <message>
        <source>Won</source>
        <translation>胜</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>负</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n 胜</numerusform>
        </translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>纪录 %1</translation>
    </message>
    <message>
        <source>No record yet</source>
        <translation>你还没有纪录</translation>
    </message>
    <message>
        <source>Anonymous</source>
        <translation>没写名字</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s)</source>
        <translation>
            <numerusform>%n 块</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 分</translation>
    </message>
    <message>
        <source>No win yet</source>
        <translation>还没赢过</translation>
    </message>
    <message>
        <source>Left computer</source>
        <translation>左侧电脑</translation>
    </message>
    <message>
        <source>Right computer</source>
        <translation>右侧电脑</translation>
    </message>
    <message>
        <source>Not ranked</source>
        <translation>不计成绩</translation>
    </message>
    <message>
        <source>To level %1</source>
        <translation>冲到 %1 级</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>Ended at level %1</source>
        <translation>止步第 %1 级</translation>
    </message>
    <message>
        <source>Grade %1</source>
        <translation>段位 %1</translation>
    </message>
    <message>
        <source>Broken off</source>
        <translation>已中断</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>客人</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>你赢啦！</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1赢啦！</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n 秒</numerusform>
        </translation>
    </message>
    <message>
        <source>Modern</source>
        <comment>a set of rules</comment>
        <translation>现代</translation>
    </message>
    <message>
        <source>League</source>
        <comment>a set of rules</comment>
        <translation>联赛</translation>
    </message>
    <message>
        <source>The rules of Marathon and Sprint.</source>
        <translation>和马拉松、竞速一样的规则。</translation>
    </message>
    <message>
        <source>As played online: any piece can spin, combos multiply, and a long back-to-back ends in a surge.</source>
        <translation>和网上对战一样：每种方块都能旋进去，连消成倍加攻击，B2B 攒久了，断开时会爆发。</translation>
    </message>
    <message>
        <source>Stage passed!</source>
        <translation>过关啦！</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>这次没过</translation>
    </message>
</context>
<context>
    <name>Gauges</name>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>段位</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>等级</translation>
    </message>
    <message>
        <source>Speed level</source>
        <translation>速度等级</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>In quads</source>
        <translation>四消占比</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>块数</translation>
    </message>
    <message>
        <source>Pieces a second</source>
        <translation>每秒块数</translation>
    </message>
    <message>
        <source>Wasteful moves</source>
        <translation>多余按键</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>获胜回合</translation>
    </message>
    <message>
        <source>Rows sent</source>
        <translation>攻击行数</translation>
    </message>
    <message>
        <source>Rows left</source>
        <translation>剩余灰色行</translation>
    </message>
    <message>
        <source>Lines left</source>
        <translation>剩余行数</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>剩余时间</translation>
    </message>
    <message>
        <source>Against best</source>
        <translation>与纪录差距</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>纪录</translation>
    </message>
    <message>
        <source>To %1</source>
        <comment>a section, by the level at which it ends</comment>
        <translation>到 %1 级</translation>
    </message>
    <message>
        <source>Next grade at</source>
        <translation>升段分数</translation>
    </message>
    <message>
        <source>Long piece wait</source>
        <translation>长条间隔</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>已赢 %1 个，需赢 %2 个</translation>
    </message>
    <message>
        <source>Attack a minute</source>
        <translation>每分钟攻击</translation>
    </message>
</context>
<context>
    <name>HelpText</name>
    <message>
        <source>Scoring</source>
        <translation>怎样得分</translation>
    </message>
    <message>
        <source>Medals</source>
        <translation>奖牌</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Esc pauses, too. The last two columns are for two players. Change any key in Settings.</source>
        <translation>按 Esc 也能暂停。最后两列是双人对战的按键。所有按键都能在“设置”里改。</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>各种玩法</translation>
    </message>
    <message>
        <source>Words that players use</source>
        <translation>常用说法</translation>
    </message>
    <message>
        <source>Getting better</source>
        <translation>如何进步</translation>
    </message>
    <message>
        <source>After a game, ask the coach: it shows your biggest mistakes, and lets you try again from each. You can quit at any time, and continue later from the home page.</source>
        <translation>玩完一局，点“请教练点评”，就能看到失误最大的几步，每一步都可以重来。中途退出也没关系，下次在主页点“接着玩”。</translation>
    </message>
    <message>
        <source>1. Move and turn</source>
        <translation>1. 移动、旋转</translation>
    </message>
    <message>
        <source>The outline shows where the piece will land.</source>
        <translation>影子就是方块会落到的位置。</translation>
    </message>
    <message>
        <source>2. Fill a row</source>
        <translation>2. 填满一行</translation>
    </message>
    <message>
        <source>A row with no gap disappears and scores.</source>
        <translation>没有空缺的行会消失，并得分。</translation>
    </message>
    <message>
        <source>3. Keep it low</source>
        <translation>3. 别堆太高</translation>
    </message>
    <message>
        <source>The game ends when the pile reaches the top.</source>
        <translation>堆到顶，这一局就结束了。</translation>
    </message>
    <message>
        <source>Rows at once</source>
        <translation>一次消掉的行数</translation>
    </message>
    <message>
        <source>Classic and Basic</source>
        <translation>经典、基础</translation>
    </message>
    <message>
        <source>With a T-Spin</source>
        <translation>用 T 旋消行</translation>
    </message>
    <message>
        <source>Keep one column free for the long piece.</source>
        <translation>空出一列，等长条来。</translation>
    </message>
    <message>
        <source>T-Spin</source>
        <translation>T 旋（T-Spin）</translation>
    </message>
    <message>
        <source>Turn a T into a slot that it could not fall into.</source>
        <translation>把 T 块转进落不进的缺口。</translation>
    </message>
    <message>
        <source>Clears in a row</source>
        <translation>连消</translation>
    </message>
    <message>
        <source>Clear with piece after piece: each earns %1 more.</source>
        <translation>接连消行，每次多加 %1 分。</translation>
    </message>
    <message>
        <source>The piece falls faster while you hold the key.</source>
        <translation>按住不放，方块就落得更快。</translation>
    </message>
    <message>
        <source>The piece goes straight to the bottom and stays there.</source>
        <translation>方块一下落到底，不能再动。</translation>
    </message>
    <message>
        <source>Puts the piece aside for later, once for each piece.</source>
        <translation>把当前方块存起来，留到以后再用。每块限用一次。</translation>
    </message>
    <message>
        <source>Back-to-back (B2B)</source>
        <translation>连续高难消除（B2B）</translation>
    </message>
    <message>
        <source>Quads or T-Spins with no plain clear between them. They score half as much again.</source>
        <translation>接连打出四消或 T 旋，中间没有普通消行，得分乘以 1.5。</translation>
    </message>
    <message>
        <source>In a row (combo)</source>
        <translation>连消（Combo）</translation>
    </message>
    <message>
        <source>Clearing rows with one piece after another.</source>
        <translation>连续几块都完成消行。</translation>
    </message>
    <message>
        <source>A clear that leaves the board empty, for a large bonus.</source>
        <translation>把场地消得一块不剩，能加很多分。</translation>
    </message>
    <message>
        <source>Fewest keys (finesse)</source>
        <translation>最简操作（Finesse）</translation>
    </message>
    <message>
        <source>Placing a piece with no more key presses than it needs.</source>
        <translation>用最少的按键把方块放到位。</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>攻击</translation>
    </message>
    <message>
        <source>The grey rows (garbage) that your clears push onto an opponent&apos;s board.</source>
        <translation>你消行时，对手的场地底部会冒出灰色的行（垃圾行）。</translation>
    </message>
    <message>
        <source>Modern games</source>
        <translation>现代玩法</translation>
    </message>
    <message>
        <source>Outside Classic and Basic the points grow with your level, and speeding a piece down earns a few more. Master counts in a way of its own, but also pays best for many rows at once. Three ways to score more in the modern games:</source>
        <translation>除了“经典”和“基础”，等级越高得分越多，让方块加速落下也能加几分。“大师”另有一套算法，但同样是一次消得越多越划算。在现代玩法里想拿更高的分，可以试试下面这三个办法：</translation>
    </message>
    <message>
        <source>In Classic and Basic, pieces turn one way only and cannot be put aside. In the modern games, which are all but those two, Console and Master, you see five pieces ahead, and a piece that has landed can still be moved for a moment.</source>
        <translation>在“经典”和“基础”里，方块只能朝一个方向转，也不能暂存。除去这两种以及“八位机”和“大师”，其余都是现代玩法：能提前看到五块，方块落地后还可以再挪一下。</translation>
    </message>
    <message>
        <source>In Console a piece stays where it lands, and slides slowly. Keep left or right pressed while you wait for the next piece, and it slides at once.</source>
        <translation>在“八位机”里，方块落地就固定，左右移动也慢。等下一块的时候别松开左键或右键，它一出来就能接着移动。</translation>
    </message>
    <message>
        <source>In Master every piece and every row raises the level, but only a clear takes you into the next hundred. From level 500 pieces land at once: keep the middle high, so that they can slide down to the sides, and keep a turn key pressed to have a piece appear turned. Your score earns grades from 9 to 1, then S1 to S9. The top grade, GM, needs speed too.</source>
        <translation>在“大师”里，每出一块、每消一行都升一级，但逢百必须消行才能过去。从 500 级起，方块一出现就落到底：把中间堆高一些，方块才能滑向两边；提前按住旋转键，方块出现时就已经转好。段位看得分，从 9 升到 1，再从 S1 升到 S9。最高的段位 GM 还要求够快。</translation>
    </message>
    <message>
        <source>Playing a friend</source>
        <translation>和朋友对战</translation>
    </message>
    <message>
        <source>Clearing two or more rows at once sends grey rows to the other board. They wait in the meter beside it, where clears cancel them. The solid ones rise with the next piece that clears nothing. If one of you always wins, slide the handicap toward the other.</source>
        <translation>一次消两行或更多，就会给对方送去灰色行。它们先在场地旁的竖条里等着，这时消行可以抵消。变成实心的那些，会在下一块没有消行时升上来。如果总是同一个人赢，就把“让一让”滑向另一个人。</translation>
    </message>
    <message>
        <source>On two computers, both choose Match on the home page, and then Network. One hosts, the other chooses that match from the list or types its address, and the host presses Enter.</source>
        <translation>用两台电脑时，两人都在主页点“对战”，再点“联机对战”。一人建房，另一人在列表里点这场对战（或输入地址），建房的人按回车就开始。</translation>
    </message>
    <message>
        <source>If you play online, drop a replay that you saved from TETR.IO on this window, and the coach reviews it too.</source>
        <translation>如果你在网上玩，把从 TETR.IO 保存的回放拖进这个窗口，教练也能点评。</translation>
    </message>
    <message>
        <source>Each stage has one goal and up to three stars, which open new places and new blocks. You can also point and click to place a piece, and turn it with the right button. When two play together, the lines of one save the other.</source>
        <translation>每一关有一个目标，最多能得三颗星，星星能打开新的地方和新的方块花样。也可以用鼠标玩：指到哪里，点一下就放到哪里，右键旋转。两人一起玩时，一个人消行就能救另一个人。</translation>
    </message>
    <message>
        <source>Board code (fumen)</source>
        <translation>局面代码（fumen）</translation>
    </message>
    <message>
        <source>A position as a line of text, which Practice can copy and paste.</source>
        <translation>写成一行文字的局面，可以在“练习”里复制和粘贴。</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>The statistics were saved by a newer version of Fangkuai. Update to add to them.</source>
        <translation>统计数据由更新版本的“方块”保存，更新后才能继续记录。</translation>
    </message>
</context>
<context>
    <name>IniFile</name>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>the file is read-only, or another program is using it</source>
        <translation>文件是只读的，或正被其他程序占用</translation>
    </message>
</context>
<context>
    <name>InsightTexts</name>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>段位</translation>
    </message>
    <message>
        <source>Matches won</source>
        <translation>胜率</translation>
    </message>
    <message>
        <source>Pieces a second</source>
        <translation>每秒块数</translation>
    </message>
    <message>
        <source>Keys a piece</source>
        <translation>每块按键</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>摆放评分</translation>
    </message>
    <message>
        <source>Shows after your next full game.</source>
        <translation>完整玩一局后显示。</translation>
    </message>
    <message>
        <source>Shows once you reach the goal.</source>
        <translation>达成目标后显示。</translation>
    </message>
    <message>
        <source>Shows once you score.</source>
        <translation>得分后显示。</translation>
    </message>
    <message>
        <source>first game</source>
        <translation>第一局</translation>
    </message>
    <message>
        <source>average of last %1</source>
        <comment>so many games</comment>
        <translation>近 %1 局平均</translation>
    </message>
    <message>
        <source>Best: %1</source>
        <translation>最佳：%1</translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>第 %1 局</translation>
    </message>
    <message>
        <source>The coach goes through each game that you finish. Your mistakes will be counted here.</source>
        <translation>每局结束后，教练都会点评，你的失误会统计在这里。</translation>
    </message>
    <message>
        <source>Mistakes in 100 pieces: your last %1 games against the %2 before them.</source>
        <translation>每 100 块的失误次数：最近 %1 局与之前 %2 局相比。</translation>
    </message>
    <message numerus="yes">
        <source>It takes %n more game(s) to tell which are getting rarer.</source>
        <translation>
            <numerusform>再玩 %n 局，才能看出哪些在减少。</numerusform>
        </translation>
    </message>
    <message>
        <source>It takes more pieces to tell which are getting rarer.</source>
        <translation>块数还不够，暂时看不出哪些在减少。</translation>
    </message>
    <message numerus="yes">
        <source>Mistakes in 100 pieces, over %n game(s). %1</source>
        <translation>
            <numerusform>每 100 块的失误次数，共 %n 局。%1</numerusform>
        </translation>
    </message>
    <message>
        <source>All kinds</source>
        <translation>全部失误</translation>
    </message>
    <message>
        <source>↓ Rarer</source>
        <translation>↓ 减少了</translation>
    </message>
    <message>
        <source>↑ More often</source>
        <translation>↑ 增多了</translation>
    </message>
    <message>
        <source>Not clear</source>
        <translation>不明显</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>获胜回合</translation>
    </message>
    <message>
        <source>Attack a minute</source>
        <translation>每分钟攻击</translation>
    </message>
    <message>
        <source>Shows once you open a match of yours.</source>
        <translation>打开你的一场对战后就有了。</translation>
    </message>
</context>
<context>
    <name>Journal</name>
    <message>
        <source>another copy of Fangkuai has this game</source>
        <translation>这一局已在另一个“方块”窗口中打开</translation>
    </message>
</context>
<context>
    <name>JourneyTexts</name>
    <message>
        <source>Stage %1</source>
        <translation>第 %1 关</translation>
    </message>
    <message numerus="yes">
        <source>Free %n lantern(s)</source>
        <translation>
            <numerusform>放飞 %n 盏灯笼</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %n line(s)</source>
        <translation>
            <numerusform>消掉 %n 行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %1 lines at once, %n time(s)</source>
        <translation>
            <numerusform>一下消 %1 行，做到 %n 次</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Outlast the tide for %n second(s)</source>
        <translation>
            <numerusform>在潮水里坚持 %n 秒</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Beat the %1 in %n round(s)</source>
        <translation>
            <numerusform>赢%1 %n 个回合</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 with %n piece(s)</source>
        <translation>
            <numerusform>只用 %n 块，%1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>For another star, do it with %n piece(s) or fewer.</source>
        <translation>
            <numerusform>%n 块以内过关，就能多得一颗星。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>For another star, do it within %n second(s).</source>
        <translation>
            <numerusform>在 %n 秒内过关，就能多得一颗星。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>For another star, clear %n line(s) on the way.</source>
        <translation>
            <numerusform>一路消掉 %n 行，就能多得一颗星。</numerusform>
        </translation>
    </message>
    <message>
        <source>For another star, cover every dot.</source>
        <translation>盖住所有圆点，就能多得一颗星。</translation>
    </message>
    <message numerus="yes">
        <source>For another star, leave no more than %n dot(s).</source>
        <translation>
            <numerusform>最多剩下 %n 个圆点，就能多得一颗星。</numerusform>
        </translation>
    </message>
    <message>
        <source>You did it! Come back some day and try it with no help.</source>
        <translation>你做到啦！改天再来，试试全靠自己过关。</translation>
    </message>
    <message>
        <source>Beautifully done!</source>
        <translation>真漂亮！</translation>
    </message>
    <message>
        <source>I could not have done it better!</source>
        <translation>比我这个老渔翁还厉害！</translation>
    </message>
    <message>
        <source>Even the fish came up to watch!</source>
        <translation>连鱼儿都游上来看啦！</translation>
    </message>
    <message>
        <source>Steady hands! You could row my boat.</source>
        <translation>手真稳！我的船都能交给你划了。</translation>
    </message>
    <message numerus="yes">
        <source>Only %n more dot(s) would have done it. Begin with the lowest ones.</source>
        <translation>
            <numerusform>再盖住 %n 个圆点就过关了。先从最下面的盖起。</numerusform>
        </translation>
    </message>
    <message>
        <source>A row with a hole cannot go, so leave no gaps under your pieces.</source>
        <translation>有洞的行消不掉，方块下面别留空。</translation>
    </message>
    <message>
        <source>The pieces ran out. Take your time, and fill the lowest row first.</source>
        <translation>方块用完了。别着急，先把最下面一行填满。</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n 颗星</numerusform>
        </translation>
    </message>
    <message>
        <source>Easier try</source>
        <translation>简单一点</translation>
    </message>
    <message>
        <source>Pass by</source>
        <translation>先跳过</translation>
    </message>
    <message>
        <source>Fill in the picture</source>
        <translation>把画拼出来</translation>
    </message>
    <message>
        <source>This one is tricky. We can try it an easier way, or sail past it for now.</source>
        <translation>这一关有点难。可以玩简单一点的，也可以先跳过。</translation>
    </message>
    <message>
        <source>Too many dots got buried. Cover the lowest ones first.</source>
        <translation>埋住的圆点太多了，要先盖最下面的。</translation>
    </message>
    <message>
        <source>The %1 stays on the bank, and throws grey rows at you both.</source>
        <translation>%1留在岸上，朝你们俩扔灰色行。</translation>
    </message>
    <message>
        <source>That was the last stage here. A new place lies ahead!</source>
        <translation>这里的关都闯完啦，前面有个新地方！</translation>
    </message>
</context>
<context>
    <name>JsonInput</name>
    <message>
        <source>not JSON: %1, near column %2</source>
        <translation>不是 JSON：%1，在第 %2 列附近</translation>
    </message>
    <message>
        <source>a scenario must be a JSON object</source>
        <translation>场景必须是 JSON 对象</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is given twice</source>
        <translation>键“%1”出现了两次</translation>
    </message>
    <message>
        <source>unknown key &quot;%1&quot;; the keys are %2, and a note may go in &quot;comment&quot;</source>
        <translation>不认识键“%1”；可用的键有 %2，备注可以写在“comment”里</translation>
    </message>
</context>
<context>
    <name>KeyLabels</name>
    <message>
        <source>Num %1</source>
        <translation>小键盘 %1</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>回车</translation>
    </message>
    <message>
        <source>Left Shift</source>
        <translation>左 Shift</translation>
    </message>
    <message>
        <source>Right Shift</source>
        <translation>右 Shift</translation>
    </message>
    <message>
        <source>Left Ctrl</source>
        <translation>左 Ctrl</translation>
    </message>
    <message>
        <source>Right Ctrl</source>
        <translation>右 Ctrl</translation>
    </message>
</context>
<context>
    <name>LearnTexts</name>
    <message>
        <source>Spin the T into its outline</source>
        <translation>把 T 块转进白框里</translation>
    </message>
    <message>
        <source>%1, with the fewest keys</source>
        <translation>%1，按键要最少</translation>
    </message>
    <message numerus="yes">
        <source>Clear %n row(s) with one piece</source>
        <translation>
            <numerusform>用一块同时消 %n 行</numerusform>
        </translation>
    </message>
    <message>
        <source>Make a %1</source>
        <translation>做出 %1</translation>
    </message>
    <message numerus="yes">
        <source>Stack %n piece(s) with no hole, at most %1 high</source>
        <translation>
            <numerusform>放好这 %n 块，别留洞，别高过 %1 行</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, and keep the well open</source>
        <translation>%1，把井留好</translation>
    </message>
    <message numerus="yes">
        <source>Clear %n row(s)</source>
        <translation>
            <numerusform>消掉 %n 行</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear every grey row</source>
        <translation>消掉所有灰色的行</translation>
    </message>
    <message>
        <source>Leave the board empty</source>
        <translation>消到一格不剩</translation>
    </message>
    <message numerus="yes">
        <source>Clear with %n piece(s) in a row</source>
        <translation>
            <numerusform>连续 %n 块都消行</numerusform>
        </translation>
    </message>
    <message>
        <source>Make a back-to-back</source>
        <translation>做出连续高难消除</translation>
    </message>
    <message>
        <source>Fill the outline</source>
        <translation>放进白框里</translation>
    </message>
    <message>
        <source>Fill the outlines</source>
        <translation>把方块都放进白框里</translation>
    </message>
    <message>
        <source>That leaves a hole.</source>
        <translation>留下空洞了。</translation>
    </message>
    <message>
        <source>That is too high.</source>
        <translation>堆得太高了。</translation>
    </message>
    <message>
        <source>That blocks the well.</source>
        <translation>井被堵住了。</translation>
    </message>
    <message>
        <source>That is not in its outline.</source>
        <translation>没有放进白框里。</translation>
    </message>
    <message>
        <source>Too soon: its rows were not ready.</source>
        <translation>放早了：这几行还没填好。</translation>
    </message>
    <message>
        <source>That is the place, but not the T-spin.</source>
        <translation>位置对了，但不算 T 旋。</translation>
    </message>
    <message>
        <source>That took more keys than it needs.</source>
        <translation>按键多了。</translation>
    </message>
    <message>
        <source>The pieces have run out.</source>
        <translation>方块用完了。</translation>
    </message>
    <message>
        <source>No room is left.</source>
        <translation>没有空位了。</translation>
    </message>
    <message>
        <source>After that move it cannot be done.</source>
        <translation>这样放就消不完啦。</translation>
    </message>
    <message>
        <source>Play the T now: let it fall, then turn it.</source>
        <translation>这一步放 T 块：先让它落到底，再旋转。</translation>
    </message>
    <message>
        <source>Play the %1 now. It goes in under a roof.</source>
        <translation>这一步放 %1 块，它要钻到别的方块下面。</translation>
    </message>
    <message numerus="yes">
        <source>Play the %1 now. It clears %n row(s).</source>
        <translation>
            <numerusform>这一步放 %1 块，它能消 %n 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>Play the %1 now, standing up.</source>
        <translation>这一步放 %1 块，竖着放。</translation>
    </message>
    <message>
        <source>Play the %1 now, lying flat.</source>
        <translation>这一步放 %1 块，横着放。</translation>
    </message>
    <message>
        <source>Fall until it lands</source>
        <translation>加速下落到底</translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation>T 旋</translation>
    </message>
    <message>
        <source>Digging</source>
        <translation>挖掘</translation>
    </message>
    <message>
        <source>Fit the pieces so that nothing is left.</source>
        <translation>把方块拼好，消到一格不剩。</translation>
    </message>
    <message>
        <source>Build the slot, then turn the T into it.</source>
        <translation>先搭好缺口，再把 T 块转进去。</translation>
    </message>
    <message>
        <source>Get down through the grey rows.</source>
        <translation>往下挖，消掉灰色的行。</translation>
    </message>
    <message>
        <source>Race of the day</source>
        <translation>今日竞速</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>解谜分 %1</translation>
    </message>
    <message>
        <source>%1 of %2 done</source>
        <translation>已完成 %1 / %2</translation>
    </message>
    <message>
        <source>That was no T-spin: the T must be turned into the slot, as its last move.</source>
        <translation>这不算 T 旋：最后一步得把 T 转进缺口。</translation>
    </message>
    <message>
        <source>That was a spin, but not a %1.</source>
        <translation>转进去了，但不是 %1。</translation>
    </message>
    <message>
        <source>Wait for the gap</source>
        <translation>等它落到缺口旁</translation>
    </message>
    <message numerus="yes">
        <source>Turn the T in, and clear %n row(s)</source>
        <translation>
            <numerusform>把 T 块转进去，消 %n 行</numerusform>
        </translation>
    </message>
    <message>
        <source>Play the O now.</source>
        <translation>这一步放 O 块。</translation>
    </message>
    <message>
        <source>Make the perfect clear, or bail out</source>
        <translation>做出全消，做不出就放弃</translation>
    </message>
    <message>
        <source>These pieces had no perfect clear. Bail out.</source>
        <translation>这些方块无法全消，应该放弃。</translation>
    </message>
    <message>
        <source>These pieces do have a perfect clear.</source>
        <translation>这些方块是可以全消的。</translation>
    </message>
    <message>
        <source>Time is up.</source>
        <translation>时间到。</translation>
    </message>
</context>
<context>
    <name>LineFootage</name>
    <message>
        <source>Next</source>
        <translation>下一块</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Soft drop</source>
        <translation>软降</translation>
    </message>
    <message>
        <source>DAS left</source>
        <translation>长按左</translation>
    </message>
    <message>
        <source>DAS right</source>
        <translation>长按右</translation>
    </message>
</context>
<context>
    <name>LineInput</name>
    <message>
        <source>line %1 is longer than the 16 MiB that a line may be</source>
        <translation>第 %1 行超过了每行的长度上限（16 MiB）</translation>
    </message>
    <message>
        <source>cannot read %1: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
</context>
<context>
    <name>LiveScenes</name>
    <message>
        <source>Hold first</source>
        <translation>先暂存</translation>
    </message>
    <message>
        <source>Hints are on</source>
        <translation>提示已开启</translation>
    </message>
    <message>
        <source>A or Space paints and erases. RB or Tab changes the colour. B or Esc ends.</source>
        <translation>A 或空格画上、擦掉，RB 或 Tab 换颜色，B 或 Esc 结束。</translation>
    </message>
    <message>
        <source>Arrows move. Space paints and erases. Tab changes the colour. Esc ends.</source>
        <translation>方向键移动，Tab 换颜色
空格画或擦，Esc 结束</translation>
    </message>
    <message>
        <source>No room is left. Undo, or restart.</source>
        <translation>放不下了。可以撤销，或重新开始。</translation>
    </message>
    <message>
        <source>In this game a piece cannot be put aside.</source>
        <translation>这个玩法不能暂存。</translation>
    </message>
    <message>
        <source>In this game a piece cannot turn that way.</source>
        <translation>这个玩法不能这样转。</translation>
    </message>
    <message>
        <source>This game has no drop. Hold %1 to fall faster.</source>
        <translation>这个玩法不能直接落底。
按住 %1 落得更快。</translation>
    </message>
    <message>
        <source>Play with the keys here:
%1 %2 to move, %3 to turn.</source>
        <translation>这里要用键盘：
%1 %2 移动，%3 旋转。</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>放下</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>鼠标左键</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>鼠标右键</translation>
    </message>
</context>
<context>
    <name>LocalizedText</name>
    <message>
        <source>en</source>
        <extracomment>The code of this language, as in the name of this file. It picks the words of lessons and openers.</extracomment>
        <translation>zh_CN</translation>
    </message>
</context>
<context>
    <name>LookTexts</name>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Moonlight (dark)</source>
        <translation>月夜（深色）</translation>
    </message>
    <message>
        <source>Rice paper (light)</source>
        <translation>宣纸（浅色）</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>高对比度</translation>
    </message>
    <message>
        <source>Retro</source>
        <translation>复古</translation>
    </message>
    <message>
        <source>Handheld</source>
        <translation>掌机</translation>
    </message>
</context>
<context>
    <name>MatchEffects</name>
    <message>
        <source>A helping hand!</source>
        <translation>帮你一把！</translation>
    </message>
</context>
<context>
    <name>MatchScene</name>
    <message>
        <source>Next</source>
        <translation>下一块</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Round lost</source>
        <translation>这回合输了</translation>
    </message>
    <message>
        <source>Round won</source>
        <translation>这回合赢了</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>第 %1 回合</translation>
    </message>
    <message>
        <source>Clear to go on</source>
        <translation>消行才能升级</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>分段用时</translation>
    </message>
    <message>
        <source>Computer plays</source>
        <translation>电脑演示</translation>
    </message>
    <message>
        <source>Handicap +%1</source>
        <comment>under the name of the player whom it helps</comment>
        <translation>加油 +%1</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>电脑</translation>
    </message>
</context>
<context>
    <name>MatchTexts</name>
    <message>
        <source>As in Settings</source>
        <translation>跟随设置</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>舒缓</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>快速</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定</translation>
    </message>
    <message>
        <source>None. Slide it toward the weaker player, until each wins about half the time.</source>
        <translation>不让。把滑块移向较弱的一方，直到两人输赢差不多。</translation>
    </message>
    <message>
        <source>The other side&apos;s attacks are cut to %1.</source>
        <translation>另一方的攻击只算 %1。</translation>
    </message>
    <message>
        <source>A little help</source>
        <translation>让一点点</translation>
    </message>
    <message>
        <source>Some help</source>
        <translation>让不少</translation>
    </message>
    <message>
        <source>A lot of help</source>
        <translation>让很多</translation>
    </message>
    <message>
        <source>%1 for %2 (+%3): each line cleared sends %4 extra grey rows.</source>
        <translation>%1（%2 加油 +%3）：每消一行，就多给对方 %4 行。</translation>
    </message>
    <message>
        <source>Matches won: %1 (%2), %3 (%4)</source>
        <translation>%1：赢过 %2 场；%3：赢过 %4 场</translation>
    </message>
    <message>
        <source>That is enough to even out the %1 against the %2.</source>
        <translation>这足以让%1和%2打成平手。</translation>
    </message>
</context>
<context>
    <name>NetworkTexts</name>
    <message>
        <source>%1 Both players need an unaltered copy of the same version.</source>
        <translation>%1双方都要使用未经改动的同一版本。</translation>
    </message>
    <message>
        <source>Port %1 is in use, perhaps by another Fangkuai on this computer. Close that program, or host on another port.</source>
        <translation>端口 %1 已被占用，可能是这台电脑上还开着一个“方块”。请关掉那个程序，或换个端口创建。</translation>
    </message>
    <message>
        <source>The system does not let Fangkuai use port %1 (%2). Check your security software, or host on another port.</source>
        <translation>系统不允许“方块”使用端口 %1（%2）。请检查安全软件，或换个端口创建。</translation>
    </message>
    <message>
        <source>No computer called %1 was found. Type the address that the host&apos;s screen shows.</source>
        <translation>找不到名为 %1 的电脑。请输入房主屏幕上显示的地址。</translation>
    </message>
    <message>
        <source>%1 does not answer. Check the address, that your friend is hosting, and that you are on the same network. %2</source>
        <translation>%1 没有回应。请确认地址没错、朋友已经创建了对战，而且你们在同一个网络里。%2</translation>
    </message>
    <message>
        <source>The host declined.</source>
        <translation>房主拒绝了你的请求。</translation>
    </message>
    <message>
        <source>The other player has left.</source>
        <translation>对方已经离开。</translation>
    </message>
    <message>
        <source>The connection was lost, and did not come back.</source>
        <translation>连接断了，一直没有恢复。</translation>
    </message>
    <message>
        <source>The other computer sent something that makes no sense.</source>
        <translation>对方电脑发来了无法识别的内容。</translation>
    </message>
    <message>
        <source>The other computer sent far more than a match needs.</source>
        <translation>对方电脑发来的数据远远超出对战所需。</translation>
    </message>
    <message>
        <source>The other computer did not accept what this one sent.</source>
        <translation>对方电脑不认可这台电脑发去的内容。</translation>
    </message>
    <message>
        <source>The host&apos;s firewall must let Fangkuai in. On Windows: Windows Security, Firewall, Allow an app through firewall.</source>
        <translation>房主的防火墙要放行“方块”。在 Windows 上：打开“Windows 安全中心”，选“防火墙和网络保护”，再选“允许应用通过防火墙”。</translation>
    </message>
    <message>
        <source>The other computer has version %1 of the network protocol, and this one has %2.</source>
        <translation>对方电脑的联机协议是第 %1 版，这台电脑是第 %2 版。</translation>
    </message>
    <message>
        <source>The other computer has version %1 of the rules, and this one has %2.</source>
        <translation>对方电脑的规则是第 %1 版，这台电脑是第 %2 版。</translation>
    </message>
    <message>
        <source>%1 Update Fangkuai on this computer.</source>
        <translation>%1请更新这台电脑上的“方块”。</translation>
    </message>
    <message>
        <source>%1 Update Fangkuai on the other computer.</source>
        <translation>%1请更新对方电脑上的“方块”。</translation>
    </message>
    <message>
        <source>The other computer sent an impossible move.</source>
        <translation>对方电脑发来了不可能的操作。</translation>
    </message>
    <message>
        <source>The other computer counted an attack wrongly.</source>
        <translation>对方电脑算错了一次攻击。</translation>
    </message>
    <message>
        <source>The two computers no longer show the same boards.</source>
        <translation>两台电脑上的局面不一致了。</translation>
    </message>
    <message>
        <source>The other computer&apos;s clock ran too fast or too slow.</source>
        <translation>对方电脑的计时过快或过慢。</translation>
    </message>
    <message>
        <source>The other computer sent more moves than anyone can make.</source>
        <translation>对方电脑发来的操作多得不可能是人按的。</translation>
    </message>
    <message>
        <source>The host is busy with another player, or still waits for a lost one. Try again in a minute.</source>
        <translation>房主那边已经有人了，或者还在等掉线的人。请过一分钟再试。</translation>
    </message>
    <message>
        <source>Wi-Fi</source>
        <translation>无线</translation>
    </message>
    <message>
        <source>Cable</source>
        <translation>有线</translation>
    </message>
</context>
<context>
    <name>NextSteps</name>
    <message>
        <source>Side by side at one computer</source>
        <translation>两个人，一台电脑</translation>
    </message>
    <message>
        <source>Continue %1 · %2</source>
        <translation>接着玩“%1” · %2</translation>
    </message>
    <message>
        <source>New here? Try the first lesson</source>
        <translation>第一次玩？先学一小课</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>来一局“%1”</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>接着玩</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>下一课</translation>
    </message>
    <message>
        <source>Begin the journey</source>
        <translation>开始闯关</translation>
    </message>
    <message>
        <source>On with the journey</source>
        <translation>接着闯关</translation>
    </message>
</context>
<context>
    <name>OpenerShelf</name>
    <message>
        <source>Openers</source>
        <translation>开局定式</translation>
    </message>
    <message>
        <source>Ways to stack the first pieces that lead to a T-spin or a perfect clear. Outlines show where each piece goes, and fade as you learn.</source>
        <translation>开头几块这样堆，就能做出 T 旋或全消。每块该放哪里都有白框，你越熟练，白框越淡。</translation>
    </message>
    <message>
        <source>Your repertoire</source>
        <translation>你的定式库</translation>
    </message>
    <message>
        <source>Add openers of your own, and choose among all that you know.</source>
        <translation>添加自己的定式，再练习从记熟的定式里挑选。</translation>
    </message>
    <message>
        <source>Paste a fumen</source>
        <translation>粘贴 fumen</translation>
    </message>
    <message>
        <source>Copy an opener&apos;s fumen or its link from any guide, and make a drill of it.</source>
        <translation>从攻略里复制定式的局面代码（fumen）或链接，就能拿来练。</translation>
    </message>
    <message>
        <source>Read the bag, and build an opener that it allows, against the clock.</source>
        <translation>看清这一包的顺序，限时搭出一个合适的定式。</translation>
    </message>
    <message>
        <source>First know two openers by heart</source>
        <translation>请先记熟两个定式</translation>
    </message>
    <message>
        <source>Among the %1 that you know</source>
        <translation>从你记熟的 %1 个里选</translation>
    </message>
    <message>
        <source>Known by heart</source>
        <translation>已经记熟</translation>
    </message>
    <message>
        <source>Now build it from memory</source>
        <translation>该凭记忆搭了</translation>
    </message>
    <message>
        <source>Not learnt yet</source>
        <translation>还没学</translation>
    </message>
    <message>
        <source>Learning: %1 of %2</source>
        <translation>熟练度 %1 / %2</translation>
    </message>
</context>
<context>
    <name>PastedOpener</name>
    <message>
        <source>The text is longer than %L1 characters.</source>
        <translation>这段文字超过了 %L1 个字符。</translation>
    </message>
    <message>
        <source>The fumen has more than %1 pages.</source>
        <translation>这段局面代码超过了 %1 页。</translation>
    </message>
    <message>
        <source>Only the first fumen in the text was read.</source>
        <translation>只读取了文字里的第一段局面代码。</translation>
    </message>
    <message>
        <source>The garbage row beneath the floor is left out.</source>
        <translation>略去了底线下方的垃圾行。</translation>
    </message>
    <message>
        <source>The quiz&apos;s queue is left out, since the drill deals its own bags.</source>
        <translation>练习会自己发方块，所以略去了题目里的方块顺序。</translation>
    </message>
    <message>
        <source>No page has a coloured piece. Grey cells do not say which piece goes where.</source>
        <translation>哪一页都没有彩色的方块。只有灰色格子，看不出哪一块放在哪里。</translation>
    </message>
    <message>
        <source>The drill starts from the grey cells, with a new bag.</source>
        <translation>练习从灰色格子的地形开始，发新的一包。</translation>
    </message>
    <message>
        <source>Page %1 goes beyond %2 bags, the most for a drill.</source>
        <translation>到第 %1 页就超过了 %2 包，一个练习最多这么长。</translation>
    </message>
    <message>
        <source>Page %1 goes beyond %2 variants, the most for a drill.</source>
        <translation>到第 %1 页就超过了 %2 种变化，一个练习最多这么多。</translation>
    </message>
    <message>
        <source>No bag can build %1: in any order, the %2 floats or cannot get to its place by soft drop and kicks. Drills use no 180.</source>
        <translation>%1搭不出来：不管什么顺序，%2 块要么悬空，要么靠软降和踢墙也到不了位。练习里不用 180° 旋转。</translation>
    </message>
    <message>
        <source>No bag can build %1: a 7-bag does not bring those pieces in time, even with hold.</source>
        <translation>%1搭不出来：七块一包地发，就算用暂存也等不到这些方块。</translation>
    </message>
    <message>
        <source>page %1</source>
        <translation>第 %1 页</translation>
    </message>
    <message>
        <source>pages %1 to %2</source>
        <translation>第 %1 到 %2 页</translation>
    </message>
    <message>
        <source>There is nothing to paste. Copy an opener&apos;s fumen or its link first.</source>
        <translation>没有可以粘贴的内容。请先复制定式的局面代码（fumen）或它的链接。</translation>
    </message>
    <message>
        <source>Every page of this fumen is empty.</source>
        <translation>这段局面代码每一页都是空的。</translation>
    </message>
</context>
<context>
    <name>PatternText</name>
    <message>
        <source>the pattern is empty, or has a semicolon or a comma too many</source>
        <translation>队列是空的，或者多了一个分号或逗号</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in the pattern must be made of the letters I O T S Z J L and the sets *, [LETTERS] and [^LETTERS]; a set may have pN or ! after it</source>
        <translation>队列里的“%1”只能由字母 I O T S Z J L 和集合 *、[字母]、[^字母] 组成；集合后面可以跟 pN 或 !</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in the pattern has a letter twice</source>
        <translation>队列里的“%1”有重复的字母</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in the pattern leaves no piece to choose</source>
        <translation>队列里的“%1”没有留下可选的方块</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in the pattern needs a number after the p, from 1 to as many pieces as it chooses from</source>
        <translation>队列里的“%1”有误：p 后面应为数字，至少是 1，且不超过可选方块的个数</translation>
    </message>
    <message>
        <source>the pattern is longer than the %1 pieces that a queue may be</source>
        <translation>队列太长：最多 %1 个方块</translation>
    </message>
    <message>
        <source>the pattern has more than the %1 queues that it may have</source>
        <translation>队列太多：最多 %1 个</translation>
    </message>
</context>
<context>
    <name>PcQuestion</name>
    <message>
        <source>&quot;lines&quot; must be a whole number from 1 to %1</source>
        <translation>“lines”必须是 1 到 %1 之间的整数</translation>
    </message>
    <message>
        <source>&quot;pattern&quot; must be a string, such as &quot;T,*p4&quot;</source>
        <translation>“pattern”必须是字符串，例如“T,*p4”</translation>
    </message>
    <message>
        <source>give &quot;board&quot; or &quot;fumen&quot;, not both</source>
        <translation>“board”和“fumen”只能给一个</translation>
    </message>
    <message>
        <source>&quot;fumen&quot; must be a string, such as &quot;v115@vhAAgH&quot;</source>
        <translation>“fumen”必须是字符串，例如“v115@vhAAgH”</translation>
    </message>
</context>
<context>
    <name>PlayTexts</name>
    <message>
        <source>Left</source>
        <translation>左移</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右移</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>向右转</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>向左转</translation>
    </message>
    <message>
        <source>Flip</source>
        <comment>turn a piece by 180 degrees</comment>
        <translation>180° 旋转</translation>
    </message>
    <message>
        <source>Hold</source>
        <comment>put a piece aside</comment>
        <translation>暂存</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>键盘</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>手柄</translation>
    </message>
    <message>
        <source>Left player</source>
        <translation>左侧玩家</translation>
    </message>
    <message>
        <source>Right player</source>
        <translation>右侧玩家</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>单消</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>双消</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>三消</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>四消</translation>
    </message>
    <message>
        <source>T-Spin Mini %1</source>
        <translation>迷你 T 旋 %1</translation>
    </message>
    <message>
        <source>T-Spin %1</source>
        <translation>T 旋 %1</translation>
    </message>
    <message>
        <source>Tap left</source>
        <translation>点按左移</translation>
    </message>
    <message>
        <source>Tap right</source>
        <translation>点按右移</translation>
    </message>
    <message>
        <source>Slide to the left wall</source>
        <translation>按住左移到墙边</translation>
    </message>
    <message>
        <source>Slide to the right wall</source>
        <translation>按住右移到墙边</translation>
    </message>
    <message>
        <source>Too many keys. This is enough:</source>
        <translation>按多了，这样就够：</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Fall faster</source>
        <translation>加速下落</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>落底</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>连续高难消除</translation>
    </message>
    <message>
        <source>%1 in a row</source>
        <translation>%1 连消</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>第 %1 级</translation>
    </message>
    <message>
        <source>Keep pressed: %1</source>
        <translation>提前按住：%1</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>全消</translation>
    </message>
    <message>
        <source>Level %1</source>
        <comment>how hard a puzzle is</comment>
        <translation>难度 %1</translation>
    </message>
    <message>
        <source>Send garbage</source>
        <translation>来垃圾行</translation>
    </message>
    <message>
        <source>%1-Spin %2</source>
        <translation>%1 旋 %2</translation>
    </message>
    <message>
        <source>Mini Spin %1</source>
        <translation>迷你旋 %1</translation>
    </message>
    <message>
        <source>Surge +%1</source>
        <comment>the rows that a long back-to-back sends as it ends</comment>
        <translation>爆发 +%1</translation>
    </message>
    <message>
        <source>Fall faster (soft drop)</source>
        <translation>加速下落（软降）</translation>
    </message>
    <message>
        <source>Drop (hard drop)</source>
        <translation>落底（硬降）</translation>
    </message>
    <message>
        <source>Flip (180°)</source>
        <translation>180° 旋转</translation>
    </message>
</context>
<context>
    <name>ProgressFile</name>
    <message>
        <source>Your learning progress was saved by a newer version of Fangkuai. Update to add to it.</source>
        <translation>学习进度由更新版本的“方块”保存，更新后才能继续记录。</translation>
    </message>
    <message>
        <source>The progress file is damaged. What is valid in it and in its backup copy is shown.</source>
        <translation>进度文件已损坏。现在显示的是其中完好的部分，以及备份中的内容。</translation>
    </message>
    <message>
        <source>The progress file was damaged. All that was valid was kept, and the rest restored from the backup copy where it had it. The damaged file is now %1.</source>
        <translation>进度文件有损坏。完好的部分都已保留，其余的已尽量从备份恢复。损坏的文件已另存为 %1。</translation>
    </message>
    <message>
        <source>The progress file was missing. It was restored from its backup copy.</source>
        <translation>进度文件丢失，已从备份恢复。</translation>
    </message>
</context>
<context>
    <name>Prompts</name>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
</context>
<context>
    <name>QuizScene</name>
    <message>
        <source>Piece %1</source>
        <translation>第 %1 块</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>左右对调</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一块</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>局面</translation>
    </message>
</context>
<context>
    <name>QuizTexts</name>
    <message>
        <source>Learn from your mistakes</source>
        <translation>从失误中学习</translation>
    </message>
    <message>
        <source>Good move!</source>
        <translation>放得好！</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation>到不了这里</translation>
    </message>
    <message>
        <source>No room to play</source>
        <translation>没有空间了</translation>
    </message>
    <message>
        <source>A better move</source>
        <translation>更好的放法</translation>
    </message>
    <message>
        <source>The coach&apos;s move</source>
        <translation>教练的放法</translation>
    </message>
    <message>
        <source>That was the last one</source>
        <translation>都练完了</translation>
    </message>
    <message>
        <source>Done for now</source>
        <translation>这一轮练完了</translation>
    </message>
    <message>
        <source>Find a better move</source>
        <translation>找出更好的放法</translation>
    </message>
    <message>
        <source>That is what you played</source>
        <translation>你当时就是这样放的</translation>
    </message>
    <message>
        <source>Better, but not yet good</source>
        <translation>有进步，但还不够好</translation>
    </message>
    <message>
        <source>Worse than in the game</source>
        <translation>比当时还差</translation>
    </message>
    <message>
        <source>The coach sees none better.</source>
        <translation>教练也找不到更好的了。</translation>
    </message>
    <message>
        <source>In %1, at that speed, the piece could not have got there. This try does not count.</source>
        <translation>在“%1”中，以当时的速度，方块到不了那里。这一次不算。</translation>
    </message>
    <message>
        <source>The stack is too high to try this one here.</source>
        <translation>堆得太高，这个局面无法在这里重试。</translation>
    </message>
    <message>
        <source>This is from one of your games, with left and right swapped. Nothing falls, so take your time.</source>
        <translation>这个局面来自你玩过的一局，左右对调了。方块不会下落，慢慢想。</translation>
    </message>
    <message>
        <source>This is from one of your games. Nothing falls, so take your time. Any good move passes.</source>
        <translation>这个局面来自你玩过的一局。方块不会下落，慢慢想。只要放得好就算通过。</translation>
    </message>
    <message>
        <source>Right at the first try: %1 of %2</source>
        <translation>一次就放对：%1 / %2</translation>
    </message>
    <message>
        <source>Skipped: %1</source>
        <translation>跳过：%1</translation>
    </message>
    <message>
        <source>You know this one now. It will not come back.</source>
        <translation>这个你已经掌握，不会再出现了。</translation>
    </message>
    <message>
        <source>It comes back tomorrow.</source>
        <translation>明天再试一次。</translation>
    </message>
    <message numerus="yes">
        <source>It comes back in %n day(s).</source>
        <translation>
            <numerusform>%n 天后再试一次。</numerusform>
        </translation>
    </message>
    <message>
        <source>Another try</source>
        <translation>再试一手</translation>
    </message>
    <message>
        <source>Not quite!</source>
        <translation>还差一点！</translation>
    </message>
    <message numerus="yes">
        <source>%n of them will come back in Today.</source>
        <translation>
            <numerusform>其中 %n 步以后会在“每日挑战”里再出现。</numerusform>
        </translation>
    </message>
    <message>
        <source>The coach has nothing against it.</source>
        <translation>教练觉得这样放没问题。</translation>
    </message>
    <message>
        <source>Dismissed: %1</source>
        <translation>已忽略：%1</translation>
    </message>
</context>
<context>
    <name>ReminderShelf</name>
    <message>
        <source>Coming later</source>
        <translation>过几天再试</translation>
    </message>
    <message>
        <source>Tomorrow</source>
        <translation>明天</translation>
    </message>
    <message numerus="yes">
        <source>In %n day(s)</source>
        <translation>
            <numerusform>%n 天后</numerusform>
        </translation>
    </message>
    <message>
        <source>After each game the coach picks up to %1 of your clearest mistakes. Each comes back at longer and longer intervals, sometimes mirrored, until you get it right %2 times in a row. The newest %3 wait for their first try, and the queue holds %4 in all.</source>
        <translation>每局结束后，教练最多挑出 %1 个最明显的失误。每个失误会一再出现，间隔越来越长，有时左右对调，直到你连续 %2 次放对。还没试过的只保留最新的 %3 个，总共最多 %4 个。</translation>
    </message>
    <message numerus="yes">
        <source>%n position(s) from your own games. Can you find a better move?</source>
        <translation>
            <numerusform>你自己玩过的这 %n 步，还能放得更好。试试看？</numerusform>
        </translation>
    </message>
    <message>
        <source>All done for today.</source>
        <translation>今天的都试完啦。</translation>
    </message>
    <message>
        <source>The queue is full: new mistakes join once you know some of these.</source>
        <translation>要试的已经排满了。学会几步，才会加进新的。</translation>
    </message>
    <message>
        <source>Known so far: %1</source>
        <translation>已掌握：%1</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新</translation>
    </message>
    <message>
        <source>In a row: %1 of %2</source>
        <translation>已连对 %1 / %2 次</translation>
    </message>
    <message>
        <source>Another try</source>
        <translation>再试一手</translation>
    </message>
    <message>
        <source>The first %1 of %2</source>
        <translation>共 %2 个，这里是最近的 %1 个</translation>
    </message>
</context>
<context>
    <name>ReplayHeader</name>
    <message>
        <source>The file is empty.</source>
        <translation>文件是空的。</translation>
    </message>
    <message>
        <source>This is not a Fangkuai replay.</source>
        <translation>这不是“方块”的回放。</translation>
    </message>
    <message>
        <source>The replay is from a newer version of Fangkuai (format %1). Update to watch it.</source>
        <translation>回放来自更新版本的“方块”（格式版本 %1），更新后才能观看。</translation>
    </message>
    <message>
        <source>The replay is from a newer version of Fangkuai (rules %1). Update to watch it.</source>
        <translation>回放来自更新版本的“方块”（规则版本 %1），更新后才能观看。</translation>
    </message>
    <message>
        <source>Line %1 of the replay, &quot;%2&quot;, is unknown to this version of Fangkuai. Update to watch it.</source>
        <translation>回放第 %1 行的“%2”是这个版本的“方块”不认识的，更新后才能观看。</translation>
    </message>
    <message>
        <source>The replay is cut off before its game begins.</source>
        <translation>回放在游戏开始之前就被截断了。</translation>
    </message>
    <message>
        <source>The replay was edited or damaged: a &quot;%1&quot; line is missing.</source>
        <translation>回放被修改过或已损坏：缺少“%1”这一行。</translation>
    </message>
    <message>
        <source>The replay has a game that this version of Fangkuai does not know (%1). Update to watch it.</source>
        <translation>回放中的玩法（%1）是这个版本的“方块”不认识的，更新后才能观看。</translation>
    </message>
</context>
<context>
    <name>ReplayLines</name>
    <message>
        <source>The replay was edited or damaged: line %1, &quot;%2&quot;, makes no sense there.</source>
        <translation>回放被修改过或已损坏：无法理解第 %1 行的“%2”。</translation>
    </message>
</context>
<context>
    <name>ReplayReader</name>
    <message>
        <source>The replay was edited or damaged: at line %1 it no longer matches its own checks.</source>
        <translation>回放被修改过或已损坏：第 %1 行的校验不一致。</translation>
    </message>
    <message>
        <source>The replay is longer than the 24 hours that a game may last.</source>
        <translation>回放超过了一局的时长上限（24 小时）。</translation>
    </message>
</context>
<context>
    <name>Rescue</name>
    <message>
        <source>This is not a rescue file of Fangkuai, or it is cut short.</source>
        <translation>这不是方块的救援文件，或者文件不完整。</translation>
    </message>
    <message>
        <source>The file is from a newer version of Fangkuai. Update to open it.</source>
        <translation>这个文件来自更新版本的方块。请更新后再打开。</translation>
    </message>
    <message>
        <source>The file was edited or damaged, at &quot;%1&quot;.</source>
        <translation>文件被改动过或已损坏，位置在“%1”。</translation>
    </message>
</context>
<context>
    <name>ResultTexts</name>
    <message>
        <source>Bronze</source>
        <translation>铜牌</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>银牌</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>金牌</translation>
    </message>
    <message>
        <source>within %1</source>
        <translation>%1 内完成</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>Your first record!</source>
        <translation>你的第一个纪录！</translation>
    </message>
    <message>
        <source>Rank %1</source>
        <translation>第 %1 名</translation>
    </message>
    <message>
        <source>NEW BEST</source>
        <comment>on a seal: two short words at most</comment>
        <translation>新纪录</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>块数</translation>
    </message>
    <message>
        <source>Pieces a second</source>
        <translation>每秒块数</translation>
    </message>
    <message>
        <source>Keys a piece</source>
        <translation>每块按键</translation>
    </message>
    <message>
        <source>Wasteful moves</source>
        <translation>多余按键</translation>
    </message>
    <message>
        <source>Best combo</source>
        <translation>最多连消</translation>
    </message>
    <message>
        <source>Rows sent</source>
        <translation>攻击行数</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>等级</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>In quads</source>
        <translation>四消占比</translation>
    </message>
    <message>
        <source>Sections: %1</source>
        <translation>分段用时：%1</translation>
    </message>
    <message>
        <source>Grade %1</source>
        <comment>what a medal takes: this or better</comment>
        <translation>段位 %1 及以上</translation>
    </message>
    <message>
        <source>Longest wait</source>
        <translation>最长间隔</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Finesse</source>
        <translation>最简率</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>段位</translation>
    </message>
    <message numerus="yes">
        <source>%1 pieces a second
%2 keys a piece
%n wasteful move(s)</source>
        <translation>
            <numerusform>每秒 %1 块
每块按键 %2 次
多余按键 %n 次</numerusform>
        </translation>
    </message>
    <message>
        <source>New best!</source>
        <translation>新纪录！</translation>
    </message>
    <message>
        <source>New best, %1 faster!</source>
        <translation>新纪录，快了 %1！</translation>
    </message>
    <message>
        <source>New best, by %1!</source>
        <translation>新纪录，多了 %1！</translation>
    </message>
    <message>
        <source>Level with your best</source>
        <translation>追平了你的纪录</translation>
    </message>
    <message>
        <source>%1 short of your best</source>
        <translation>离你的纪录还差 %1</translation>
    </message>
    <message numerus="yes">
        <source>within %n minute(s)</source>
        <translation>
            <numerusform>%n 分钟内完成</numerusform>
        </translation>
    </message>
    <message>
        <source>Jade</source>
        <translation>玉牌</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>钻石牌</translation>
    </message>
    <message>
        <source>For %1</source>
        <comment>a medal</comment>
        <translation>%1目标</translation>
    </message>
    <message>
        <source>Next goal</source>
        <translation>小目标</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a goal, and what it takes</comment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>beat the %1</source>
        <translation>战胜%1</translation>
    </message>
</context>
<context>
    <name>ReviewTexts</name>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%n 行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s)</source>
        <translation>
            <numerusform>%n 块</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It took %n piece(s) to mend.</source>
        <translation>
            <numerusform>又用了 %n 块才补好。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>It took %1 seconds to mend.</source>
        <translation>花了 %1 秒才补好。</translation>
    </message>
    <message numerus="yes">
        <source>It cost %n row(s) of attack.</source>
        <translation>
            <numerusform>少打出了 %n 行攻击。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It cost %n row(s) of big clears.</source>
        <translation>
            <numerusform>少了 %n 行高分消除。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It cost %n cleared row(s).</source>
        <translation>
            <numerusform>少消了 %n 行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It left the stack %n row(s) higher.</source>
        <translation>
            <numerusform>方块堆因此高了 %n 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>The game</source>
        <translation>整局</translation>
    </message>
    <message>
        <source>It cost the game.</source>
        <translation>这一局因此输掉了。</translation>
    </message>
    <message numerus="yes">
        <source>You made %n perfect clear(s).</source>
        <translation>
            <numerusform>你做出了 %n 次全消。</numerusform>
        </translation>
    </message>
    <message>
        <source>You came back from a stack %1 rows high.</source>
        <translation>堆到 %1 行高，你还救了回来。</translation>
    </message>
    <message numerus="yes">
        <source>You made %n T-spin(s).</source>
        <translation>
            <numerusform>你做出了 %n 次 T 旋。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You made %n quad(s).</source>
        <translation>
            <numerusform>你做出了 %n 次四消。</numerusform>
        </translation>
    </message>
    <message>
        <source>You cancelled %1 grey rows.</source>
        <translation>你抵消了 %1 行灰色行。</translation>
    </message>
    <message>
        <source>You placed %1 pieces in a row without a hole.</source>
        <translation>你连放 %1 块都没留空洞。</translation>
    </message>
    <message numerus="yes">
        <source>You cleared %n row(s).</source>
        <translation>
            <numerusform>你消掉了 %n 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>Why round %1 was lost: %2</source>
        <translation>第 %1 回合为什么输了：%2</translation>
    </message>
    <message>
        <source>Why it ended: %1</source>
        <translation>为什么结束了：%1</translation>
    </message>
    <message numerus="yes">
        <source>You cleared %n row(s) meanwhile.</source>
        <translation>
            <numerusform>这期间你消了 %n 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>No row was cleared meanwhile.</source>
        <translation>这期间一行也没消。</translation>
    </message>
    <message>
        <source>the last pieces were dropped where they appeared.</source>
        <translation>最后几块没有移动，直接落了下去。</translation>
    </message>
    <message>
        <source>%1 of the last %2 pieces left holes.</source>
        <translation>最后 %2 块里有 %1 块留下了空洞。</translation>
    </message>
    <message numerus="yes">
        <source>the stack rose from row %1 to the top in %n piece(s).</source>
        <translation>
            <numerusform>只放了 %n 块，就从第 %1 行堆到了顶。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It led to %n blocked row(s).</source>
        <translation>
            <numerusform>有 %n 行因此消不掉。</numerusform>
        </translation>
    </message>
    <message>
        <source>You made %1 clears in a row.</source>
        <translation>你连续 %1 块都消了行。</translation>
    </message>
    <message numerus="yes">
        <source>you faced %1 grey rows within the last %n piece(s).</source>
        <translation>
            <numerusform>最后 %n 块期间，对方送来了 %1 行灰色行。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Roster</name>
    <message>
        <source>Player %1</source>
        <translation>玩家 %1</translation>
    </message>
</context>
<context>
    <name>SaveFileChooser</name>
    <message>
        <source>Replace &quot;%1&quot;?</source>
        <translation>要替换“%1”吗？</translation>
    </message>
    <message>
        <source>The file that has this name will be lost.</source>
        <translation>原来叫这个名字的文件会丢失。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
</context>
<context>
    <name>SavedGames</name>
    <message>
        <source>An earlier game ended while nothing could be saved, so its end is lost.</source>
        <translation>之前有一局结束时无法保存，结尾部分丢失了。</translation>
    </message>
    <message>
        <source>Its first part is among the replays.</source>
        <translation>前半部分可以在回放里找到。</translation>
    </message>
    <message>
        <source>A saved game cannot be continued. %1 It was kept as %2.</source>
        <translation>有一局保存的游戏无法继续。%1原文件已另存为 %2。</translation>
    </message>
    <message>
        <source>The end of an earlier game&apos;s replay could not be saved. Its result and the first part were kept.</source>
        <translation>之前有一局的回放没能保存完整。成绩和回放的前半部分已保留。</translation>
    </message>
</context>
<context>
    <name>Scenario</name>
    <message>
        <source>&quot;%1&quot; must be a whole number from %2 to %3</source>
        <translation>“%1”必须是 %2 到 %3 之间的整数</translation>
    </message>
    <message>
        <source>&quot;board&quot; must be a list of at most %1 rows</source>
        <translation>“board”必须是列表，最多 %1 行</translation>
    </message>
    <message>
        <source>row %1 of &quot;board&quot; must be ten of . _ X I O T S Z J L, not &quot;%2&quot;</source>
        <translation>“board”的第 %1 行必须是十个字符，取自 . _ X I O T S Z J L，不能是“%2”</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a string</source>
        <translation>“%1”必须是字符串</translation>
    </message>
    <message>
        <source>unknown piece &quot;%1&quot; in &quot;queue&quot;</source>
        <translation>“queue”中有未知的方块“%1”</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in &quot;queue&quot;: only Classic deals turned pieces</source>
        <translation>“queue”中的“%1”：只有经典规则会给出已旋转的方块</translation>
    </message>
    <message>
        <source>&quot;piece&quot; needs a &quot;type&quot; letter, a &quot;rotation&quot; from 0 to 3 and four &quot;cells&quot; as [x, y]</source>
        <translation>“piece”需要表示方块的字母“type”、0 到 3 的“rotation”，以及由四个 [x, y] 组成的“cells”</translation>
    </message>
    <message>
        <source>the cells of &quot;piece&quot; are not %1 in rotation %2</source>
        <translation>“piece”的格子不是朝向为 %2 的 %1 块</translation>
    </message>
    <message>
        <source>&quot;piece&quot; overlaps the stack, a wall or the floor</source>
        <translation>“piece”与已有的方块、墙或底部重叠</translation>
    </message>
    <message>
        <source>bad step &quot;%1&quot;: waits are whole milliseconds, 24 hours in all</source>
        <translation>步骤“%1”有误：等待时间须为整数毫秒，总计不超过 24 小时</translation>
    </message>
    <message>
        <source>unknown step &quot;%1&quot;</source>
        <translation>未知步骤“%1”</translation>
    </message>
    <message>
        <source>&quot;rules&quot; must be one of %1, not &quot;%2&quot;</source>
        <translation>&quot;rules&quot; 必须是 %1 之一，不能是 &quot;%2&quot;</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be true or false</source>
        <translation>&quot;%1&quot; 必须是 true 或 false</translation>
    </message>
    <message>
        <source>&quot;board&quot; may have no full row in %1</source>
        <translation>在 %1 规则下，&quot;board&quot; 不能有已填满的行</translation>
    </message>
    <message>
        <source>&quot;piece&quot; is higher than pieces appear</source>
        <translation>&quot;piece&quot; 比方块出现的位置还高</translation>
    </message>
    <message>
        <source>bad step &quot;%1&quot;: frames are counted in whole numbers, 24 hours in all</source>
        <translation>步骤 &quot;%1&quot; 有误：帧数必须是整数，总共不能超过 24 小时</translation>
    </message>
    <message>
        <source>in &quot;piece&quot;: %1</source>
        <translation>在“piece”中：%1</translation>
    </message>
</context>
<context>
    <name>ScoreFile</name>
    <message>
        <source>The high scores were saved by a newer version of Fangkuai. Update to add to them.</source>
        <translation>排行榜由更新版本的“方块”保存，更新后才能添加成绩。</translation>
    </message>
    <message>
        <source>The high-score file is damaged. Its valid results and those of its backup copy are shown.</source>
        <translation>排行榜文件已损坏。现在显示的是其中完好的成绩，以及备份中的成绩。</translation>
    </message>
    <message>
        <source>The high-score file was damaged. Every valid result was kept, and the rest restored from the backup copy where it had them. The damaged file is now %1.</source>
        <translation>排行榜文件有损坏。完好的成绩都已保留，其余的已尽量从备份恢复。损坏的文件已另存为 %1。</translation>
    </message>
    <message>
        <source>The high-score file was missing. It was restored from its backup copy.</source>
        <translation>排行榜文件丢失，已从备份恢复。</translation>
    </message>
</context>
<context>
    <name>ScrollPainter</name>
    <message>
        <source>You have sailed the whole scroll, and gathered %1 of its %2 stars.</source>
        <translation>你走完了整幅画卷，%2 颗星摘到了 %1 颗。</translation>
    </message>
    <message>
        <source>THE END</source>
        <extracomment>Carved in the seal at the end of the scroll.</extracomment>
        <translation>圆满</translation>
    </message>
</context>
<context>
    <name>Seal</name>
    <message>
        <source>FIRST STEP</source>
        <translation>初来</translation>
    </message>
    <message>
        <source>TEN GAMES</source>
        <translation>十局</translation>
    </message>
    <message>
        <source>OLD HAND</source>
        <translation>百局</translation>
    </message>
    <message>
        <source>TEN LINES</source>
        <translation>十行</translation>
    </message>
    <message>
        <source>100 LINES</source>
        <translation>百行</translation>
    </message>
    <message>
        <source>1000 LINES</source>
        <translation>千行</translation>
    </message>
    <message>
        <source>LONG RIVER</source>
        <translation>万行</translation>
    </message>
    <message>
        <source>ONE HOUR</source>
        <translation>入迷</translation>
    </message>
    <message>
        <source>TEN HOURS</source>
        <translation>忘时</translation>
    </message>
    <message>
        <source>GOOD GUEST</source>
        <translation>常客</translation>
    </message>
    <message>
        <source>OLD FRIEND</source>
        <translation>老友</translation>
    </message>
    <message>
        <source>THREE DAYS</source>
        <translation>三日</translation>
    </message>
    <message>
        <source>FULL WEEK</source>
        <translation>七日</translation>
    </message>
    <message>
        <source>LAMP LIGHT</source>
        <translation>点灯</translation>
    </message>
    <message>
        <source>FINE BRUSH</source>
        <translation>画家</translation>
    </message>
    <message>
        <source>TRY AGAIN</source>
        <translation>不馁</translation>
    </message>
    <message>
        <source>ONE BOAT</source>
        <translation>同舟</translation>
    </message>
    <message>
        <source>SET SAIL</source>
        <translation>启航</translation>
    </message>
    <message>
        <source>HALF WAY</source>
        <translation>半程</translation>
    </message>
    <message>
        <source>DRAGON GATE</source>
        <translation>龙门</translation>
    </message>
    <message>
        <source>STAR LIGHT</source>
        <translation>星光</translation>
    </message>
    <message>
        <source>MILKY WAY</source>
        <translation>银河</translation>
    </message>
    <message>
        <source>FIRST QUAD</source>
        <translation>四消</translation>
    </message>
    <message>
        <source>FOUR SEAS</source>
        <translation>四海</translation>
    </message>
    <message>
        <source>FOUR WINDS</source>
        <translation>四方</translation>
    </message>
    <message>
        <source>ONE MORE</source>
        <translation>连珠</translation>
    </message>
    <message>
        <source>FIVE FOLD</source>
        <translation>五连</translation>
    </message>
    <message>
        <source>NEAT TURN</source>
        <translation>巧转</translation>
    </message>
    <message>
        <source>WHIRL WIND</source>
        <translation>旋风</translation>
    </message>
    <message>
        <source>CLEAR SKY</source>
        <translation>晴空</translation>
    </message>
    <message>
        <source>BRONZE MEDAL</source>
        <translation>铜牌</translation>
    </message>
    <message>
        <source>GOLD MEDAL</source>
        <translation>金牌</translation>
    </message>
    <message>
        <source>FIRST WIN</source>
        <translation>首胜</translation>
    </message>
    <message>
        <source>TEN WINS</source>
        <translation>十胜</translation>
    </message>
    <message>
        <source>CLOSE CALL</source>
        <translation>险胜</translation>
    </message>
    <message>
        <source>RAT TAMER</source>
        <translation>捕鼠</translation>
    </message>
    <message>
        <source>DRAGON TAMER</source>
        <translation>降龙</translation>
    </message>
    <message>
        <source>FIRST CLASS</source>
        <translation>入学</translation>
    </message>
    <message>
        <source>GOOD PUPIL</source>
        <translation>好学</translation>
    </message>
    <message>
        <source>SHARP EYE</source>
        <translation>慧眼</translation>
    </message>
</context>
<context>
    <name>SealTexts</name>
    <message numerus="yes">
        <source>Play %n game(s)</source>
        <translation>
            <numerusform>玩 %n 局</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %Ln line(s)</source>
        <translation>
            <numerusform>消掉 %Ln 行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play for %n hour(s) in all</source>
        <translation>
            <numerusform>一共玩 %n 小时</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play on %n day(s)</source>
        <translation>
            <numerusform>有 %n 天来玩过</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play %n day(s) running</source>
        <translation>
            <numerusform>连着玩 %n 天</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear four lines at once, %n time(s)</source>
        <translation>
            <numerusform>做出 %n 次四消</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear with a T-spin %n time(s)</source>
        <translation>
            <numerusform>用 T 旋消行 %n 次</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear the whole board</source>
        <translation>做出一次全消</translation>
    </message>
    <message>
        <source>Make two quads back-to-back</source>
        <translation>接连做出两次四消</translation>
    </message>
    <message numerus="yes">
        <source>Clear with %n piece(s) in a row</source>
        <translation>
            <numerusform>连续 %n 块都消行</numerusform>
        </translation>
    </message>
    <message>
        <source>Win a medal: %1</source>
        <translation>拿到%1</translation>
    </message>
    <message numerus="yes">
        <source>Win %n match(es)</source>
        <translation>
            <numerusform>赢 %n 场对战</numerusform>
        </translation>
    </message>
    <message>
        <source>Beat the %1 with no handicap</source>
        <translation>不靠“让一让”赢过%1</translation>
    </message>
    <message>
        <source>Win after nearly reaching the top</source>
        <translation>快堆到顶了还能赢</translation>
    </message>
    <message>
        <source>Pass a stage together</source>
        <translation>两个人一起过一关</translation>
    </message>
    <message numerus="yes">
        <source>Free %n lantern(s)</source>
        <translation>
            <numerusform>放飞 %n 盏灯笼</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fill %n picture(s)</source>
        <translation>
            <numerusform>拼好 %n 幅画</numerusform>
        </translation>
    </message>
    <message>
        <source>Pass a stage after three failures</source>
        <translation>输了三次还能过关</translation>
    </message>
    <message numerus="yes">
        <source>Travel through %n place(s)</source>
        <translation>
            <numerusform>走过 %n 个地方</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Earn %n star(s)</source>
        <translation>
            <numerusform>得到 %n 颗星</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pass %n lesson(s)</source>
        <translation>
            <numerusform>学完 %n 课</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Solve %n puzzle(s)</source>
        <translation>
            <numerusform>解开 %n 道谜题</numerusform>
        </translation>
    </message>
    <message>
        <source>Glaze</source>
        <translation>彩色</translation>
    </message>
    <message>
        <source>Blossom</source>
        <translation>梅花</translation>
    </message>
    <message>
        <source>Jade</source>
        <translation>玉环</translation>
    </message>
    <message>
        <source>Porcelain</source>
        <translation>青花</translation>
    </message>
    <message>
        <source>Gilt</source>
        <translation>描金</translation>
    </message>
    <message>
        <source>%1 / %2 minutes</source>
        <translation>%1 / %2 分钟</translation>
    </message>
</context>
<context>
    <name>Shelves</name>
    <message>
        <source>%1. %2</source>
        <comment>a chapter</comment>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Puzzles for you</source>
        <translation>为你挑的谜题</translation>
    </message>
    <message>
        <source>They never run out, and each can be solved. Your rating rises when you solve one at the first try with no help, and it picks the next.</source>
        <translation>动动脑筋！每道题都解得开。不用提示、一次做对，解谜分就会涨，下一题也跟着变难。</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>混合</translation>
    </message>
    <message>
        <source>Not tried yet</source>
        <translation>还没做过</translation>
    </message>
    <message>
        <source>%1 of %2 solved</source>
        <translation>做了 %2 题，做对 %1 题</translation>
    </message>
    <message>
        <source>Or choose the level yourself.</source>
        <translation>也可以自己选难度。</translation>
    </message>
    <message>
        <source>Five puzzles and one short race, the same for everyone today.</source>
        <translation>五道谜题加一场小竞速，今天大家做同一套题。</translation>
    </message>
    <message numerus="yes">
        <source>You have played %n day(s) in a row.</source>
        <translation>
            <numerusform>你已连续玩了 %n 天。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your longest run is %n day(s).</source>
        <translation>
            <numerusform>最长连续 %n 天。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1. %2</source>
        <comment>a puzzle</comment>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Your best: %1</source>
        <translation>你的最好成绩：%1</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s), against the clock</source>
        <translation>
            <numerusform>尽快消掉 %n 行</numerusform>
        </translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>术语</translation>
    </message>
    <message>
        <source>What the words of this game mean.</source>
        <translation>游戏里的这些词是什么意思。</translation>
    </message>
    <message>
        <source>In this exercise</source>
        <translation>这一题用到的</translation>
    </message>
    <message>
        <source>Learn it first: %1</source>
        <translation>先上%1</translation>
    </message>
    <message>
        <source>Easy digs at first, then all that you learn.</source>
        <translation>先是简单的挖掘题，学了什么就加什么。</translation>
    </message>
    <message>
        <source>Five puzzles that suit you, and the short race that everyone runs today.</source>
        <translation>五道适合你的小题，再和大家跑同一场小竞速。</translation>
    </message>
    <message>
        <source>Themes</source>
        <comment>of puzzles</comment>
        <translation>专题</translation>
    </message>
    <message>
        <source>Or practise one idea.</source>
        <translation>也可以专练一招。</translation>
    </message>
</context>
<context>
    <name>StageScene</name>
    <message>
        <source>A line on the other board brings you back.</source>
        <translation>伙伴消掉一行，你就能回来。</translation>
    </message>
    <message>
        <source>Lanterns</source>
        <translation>灯笼</translation>
    </message>
    <message>
        <source>%1 lines at once</source>
        <translation>一下消 %1 行</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Pieces left</source>
        <translation>剩余方块</translation>
    </message>
    <message>
        <source>Pieces used</source>
        <translation>已用方块</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Clear a line to save your friend!</source>
        <translation>快消一行，救救伙伴！</translation>
    </message>
    <message>
        <source>Dots covered</source>
        <translation>盖住的圆点</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>到 %1</translation>
    </message>
    <message>
        <source>max %1</source>
        <translation>%1 以内</translation>
    </message>
</context>
<context>
    <name>TacticTexts</name>
    <message>
        <source>%1-spin: soft drop the %1, then turn it into a gap that it cannot slide into.</source>
        <translation>%1 旋：有个缺口平移进不去，先让 %1 块软降下来，再转进去。</translation>
    </message>
    <message>
        <source>Tuck: soft drop the %1, then slide it under an overhang.</source>
        <translation>平移塞入：先让 %1 块软降下来，再塞到屋檐下面。</translation>
    </message>
    <message>
        <source>The slot is ready. Bring the T down, then turn it in.</source>
        <translation>槽搭好了。把 T 块降下来，再转进去。</translation>
    </message>
    <message>
        <source>The %1 can finish it now.</source>
        <translation>再放好 %1 块就完成啦。</translation>
    </message>
    <message>
        <source>Split piece: clear a row first, and the %1 fits across where it was.</source>
        <translation>隔行拼块：先消掉中间的行，上下的空格就能拼出 %1 块。</translation>
    </message>
    <message>
        <source>Uncover the hole: the %1 clears a row that lies on top of it.</source>
        <translation>揭开盖子：用 %1 块消掉压在缺口上的那一行。</translation>
    </message>
    <message>
        <source>Park the %1 out of the way. It digs no row.</source>
        <translation>%1 块不用来挖，把它放到不碍事的地方。</translation>
    </message>
    <message>
        <source>Deep hole: the %1 digs more than one row at once.</source>
        <translation>深缺口：%1 块一次能挖掉不止一行。</translation>
    </message>
    <message>
        <source>Skim first: clear with the %1 before the T-spin.</source>
        <translation>先削行：用 %1 块消行之后，再做 T 旋。</translation>
    </message>
    <message>
        <source>%1: build an upright slot under an overhang, and the T kicks down into it.</source>
        <translation>%1：在屋檐下留一个竖着的槽，T 块靠踢墙转下去。</translation>
    </message>
    <message>
        <source>Save the %1 for last: it waits in the hold.</source>
        <translation>把 %1 块暂存起来，留到最后再用。</translation>
    </message>
    <message>
        <source>%1: the %2 makes the overhang.</source>
        <translation>%1：用 %2 块搭屋檐。</translation>
    </message>
    <message>
        <source>%1: the overhang is there. Build the rest, and leave the T a way in.</source>
        <translation>%1：屋檐已经有了。补齐其余的，给 T 块留好入口。</translation>
    </message>
    <message>
        <source>One %1 is left over. Plan with the other pieces.</source>
        <translation>有一个 %1 块用不上，想想其余的怎么放。</translation>
    </message>
    <message>
        <source>Skim on the way: the %1 clears part of the board before the end.</source>
        <translation>边放边消：%1 块会先消掉一部分。</translation>
    </message>
    <message>
        <source>Each piece digs one row. Keep the next hole open.</source>
        <translation>一块挖一行，别盖住下一个缺口。</translation>
    </message>
    <message>
        <source>All the rows go at once, so leave a gap in the shape of the %1.</source>
        <translation>最后一块才一起消掉，所以要留出 %1 块的形状。</translation>
    </message>
    <message>
        <source>Deep hole</source>
        <translation>深缺口</translation>
    </message>
    <message>
        <source>Park a piece</source>
        <translation>别挡路</translation>
    </message>
    <message>
        <source>Overhang</source>
        <translation>搭屋檐</translation>
    </message>
    <message>
        <source>Save for last</source>
        <translation>留到最后</translation>
    </message>
    <message>
        <source>Split piece</source>
        <translation>隔行拼块</translation>
    </message>
    <message>
        <source>Tuck (soft drop)</source>
        <translation>平移塞入（软降）</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>转进去（Spin）</translation>
    </message>
    <message>
        <source>Theme: %1</source>
        <translation>这一招：%1</translation>
    </message>
</context>
<context>
    <name>TranscriptScene</name>
    <message>
        <source>Round %1</source>
        <translation>第 %1 回合</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一块</translation>
    </message>
    <message>
        <source>Round won</source>
        <translation>这回合赢了</translation>
    </message>
    <message>
        <source>Round lost</source>
        <translation>这回合输了</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>块数</translation>
    </message>
    <message>
        <source>Rows sent</source>
        <translation>攻击行数</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Fumen</source>
        <translation>局面代码</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) before the end</source>
        <translation>
            <numerusform>离结束还有 %n 块</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) of garbage to come</source>
        <translation>
            <numerusform>还会来 %n 行垃圾行</numerusform>
        </translation>
    </message>
    <message>
        <source>The last safe moment</source>
        <translation>最后的安全时刻</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
</context>
<context>
    <name>VariationScene</name>
    <message>
        <source>Next</source>
        <translation>下一块</translation>
    </message>
</context>
<context>
    <name>ViewerScenes</name>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Keys pressed</source>
        <translation>当时按的键</translation>
    </message>
    <message>
        <source>The file ends here: it was cut short, or the game was not finished.</source>
        <translation>回放到此为止：文件被截断，或这一局没有玩完。</translation>
    </message>
</context>
<context>
    <name>fangkuai::Album</name>
    <message>
        <source>These blocks show in the light and dark themes.</source>
        <translation>这些花样在浅色和深色主题里才看得到。</translation>
    </message>
    <message>
        <source>Earned</source>
        <translation>已得到</translation>
    </message>
    <message>
        <source>Not earned yet</source>
        <translation>还没得到</translation>
    </message>
    <message>
        <source>Seals · %1 of %2</source>
        <translation>印章 · %1 / %2</translation>
    </message>
    <message numerus="yes">
        <source>Opens at %n star(s)</source>
        <translation>
            <numerusform>%n 颗星解锁</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Blocks · %n star(s) from stages and lessons</source>
        <translation>
            <numerusform>方块花样 · 闯关和上课一共得了 %n 颗星</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fangkuai::AnimalPicker</name>
    <message>
        <source>%1, whom you have beaten</source>
        <translation>%1（已战胜）</translation>
    </message>
</context>
<context>
    <name>fangkuai::BoardButtons</name>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>主页</translation>
    </message>
    <message>
        <source>Pieces a second</source>
        <translation>每秒块数</translation>
    </message>
    <message>
        <source>Speed %1</source>
        <translation>速度 %1</translation>
    </message>
    <message>
        <source>Turn the sound on</source>
        <translation>打开声音</translation>
    </message>
    <message>
        <source>Turn the sound off</source>
        <translation>关闭声音</translation>
    </message>
    <message>
        <source>Pieces a second at most. Here the computer is no faster than a person&apos;s hands.</source>
        <translation>每秒最多放几块。在这个玩法里，电脑不会比人手更快。</translation>
    </message>
    <message>
        <source>Up to %1</source>
        <translation>最快 %1</translation>
    </message>
</context>
<context>
    <name>fangkuai::ClipBar</name>
    <message>
        <source>Set start</source>
        <translation>设为开头</translation>
    </message>
    <message>
        <source>Set end</source>
        <translation>设为结尾</translation>
    </message>
    <message>
        <source>Save as GIF…</source>
        <translation>存为 GIF…</translation>
    </message>
    <message>
        <source>The coach&apos;s better line</source>
        <translation>教练给的更好的放法</translation>
    </message>
    <message>
        <source>%L1 s of at most %L2</source>
        <translation>%L1 秒，最长 %L2 秒</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>回车</translation>
    </message>
</context>
<context>
    <name>fangkuai::ClipJob</name>
    <message>
        <source>Saving the clip</source>
        <translation>正在保存动图</translation>
    </message>
    <message>
        <source>The clip was not saved.</source>
        <translation>动图没能保存。</translation>
    </message>
    <message>
        <source>The clip is saved</source>
        <translation>动图已保存</translation>
    </message>
</context>
<context>
    <name>fangkuai::Comparison</name>
    <message>
        <source>Round %1</source>
        <translation>第 %1 回合</translation>
    </message>
    <message>
        <source>Attack a minute</source>
        <translation>每分钟攻击</translation>
    </message>
    <message>
        <source>Pieces a second</source>
        <translation>每秒块数</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Matches won</source>
        <translation>累计胜场</translation>
    </message>
</context>
<context>
    <name>fangkuai::CustomForm</name>
    <message>
        <source>Game</source>
        <translation>玩法</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Falling speed</source>
        <translation>下落速度</translation>
    </message>
    <message>
        <source>None</source>
        <translation>不下落</translation>
    </message>
    <message>
        <source>Speeds up</source>
        <translation>越来越快</translation>
    </message>
    <message>
        <source>Next pieces</source>
        <translation>预告块数</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>暂存</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>垃圾行</translation>
    </message>
    <message>
        <source>Comes every</source>
        <translation>每隔多久来</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>不定时来</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>Rows each time</source>
        <translation>每次几行</translation>
    </message>
    <message>
        <source>Your attack returns</source>
        <translation>攻击反弹</translation>
    </message>
    <message>
        <source> %</source>
        <translation> %</translation>
    </message>
    <message>
        <source>This share of the rows that you send comes back to you.</source>
        <translation>你送出去的行，按这个比例回到你这里。</translation>
    </message>
    <message>
        <source>The hole moves</source>
        <translation>缺口换位置</translation>
    </message>
    <message>
        <source>Once an attack</source>
        <translation>每次攻击换一次</translation>
    </message>
    <message>
        <source>Each attack has a new hole. Within one, this share of the rows moves it again.</source>
        <translation>每次攻击都有新的缺口。在同一次攻击里，还有这个比例的行会再换位置。</translation>
    </message>
    <message>
        <source>A level faster with every 10 lines</source>
        <translation>每消 10 行快一级</translation>
    </message>
    <message>
        <source>Faster after two minutes, and stronger attacks after three</source>
        <translation>两分钟后下落变快，三分钟后攻击变强</translation>
    </message>
    <message numerus="yes">
        <source>While you practise, %1 sends %n row(s) at once.</source>
        <translation>
            <numerusform>练习时按 %1，马上来 %n 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>Grey rows rise from below, unless your own attack cancels them.</source>
        <translation>灰色的行从底下升上来，你的攻击可以抵消它们。</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>无尽</translation>
    </message>
    <message>
        <source>Lines to clear</source>
        <translation>消够行数</translation>
    </message>
    <message>
        <source>Rows to dig</source>
        <translation>挖够灰色行</translation>
    </message>
    <message>
        <source>Seconds to play</source>
        <translation>限时（秒）</translation>
    </message>
</context>
<context>
    <name>fangkuai::CustomPage</name>
    <message>
        <source>Practise like this</source>
        <translation>就这样练习</translation>
    </message>
    <message>
        <source>Play this game</source>
        <translation>开始这一局</translation>
    </message>
</context>
<context>
    <name>fangkuai::EditTools</name>
    <message>
        <source>Paint by keys</source>
        <translation>用键盘画</translation>
    </message>
    <message>
        <source>The mouse paints at any time. Ctrl+E paints with the arrow keys.</source>
        <translation>随时可以用鼠标绘制。按 Ctrl+E 可改用方向键。</translation>
    </message>
    <message>
        <source>Clear board</source>
        <translation>清空场地</translation>
    </message>
    <message>
        <source>In the hold</source>
        <translation>暂存的方块</translation>
    </message>
    <message>
        <source>Coming pieces</source>
        <translation>后续方块</translation>
    </message>
    <message>
        <source>Pick, or type TSZI</source>
        <translation>点选，或输入 TSZI</translation>
    </message>
    <message>
        <source>Deal them</source>
        <translation>就用这些</translation>
    </message>
    <message>
        <source>Paint in the colour of %1</source>
        <translation>用 %1 块的颜色画</translation>
    </message>
    <message>
        <source>Paint in grey</source>
        <translation>用灰色画</translation>
    </message>
    <message>
        <source>Put %1 in the hold</source>
        <translation>暂存 %1 块</translation>
    </message>
    <message>
        <source>Empty the hold</source>
        <translation>清空暂存</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>加一个 %1 块</translation>
    </message>
    <message>
        <source>Take the last one back</source>
        <translation>去掉最后一个</translation>
    </message>
    <message>
        <source>Drag on the board to paint the set-up.</source>
        <translation>在场地上点击或拖动，摆出局面。</translation>
    </message>
</context>
<context>
    <name>fangkuai::EmptyListPrompt</name>
    <message>
        <source>Play %1</source>
        <translation>来一局“%1”</translation>
    </message>
</context>
<context>
    <name>fangkuai::ExercisePage</name>
    <message>
        <source>WELL DONE</source>
        <comment>on a seal: two short words at most</comment>
        <translation>真棒</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>点评</translation>
    </message>
    <message>
        <source>CHAPTER DONE</source>
        <comment>on a seal: two short words at most</comment>
        <translation>学完一章</translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>统计分析</translation>
    </message>
    <message>
        <source>Delete &quot;%1&quot;?</source>
        <translation>要删除“%1”吗？</translation>
    </message>
    <message>
        <source>Your progress in this opener goes with it.</source>
        <translation>这个定式的熟练度也会一起删除。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>fangkuai::ExercisePanel</name>
    <message>
        <source>Glossary</source>
        <translation>术语</translation>
    </message>
    <message>
        <source>Copy the solution as a board code (fumen), to share or to paste into Practice</source>
        <translation>把解法复制成局面代码（fumen），可以分享，也可以粘贴到练习里</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制解法</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>看演示</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>真棒！</translation>
    </message>
    <message>
        <source>Where?</source>
        <translation>放哪里？</translation>
    </message>
    <message>
        <source>Which keys?</source>
        <translation>按什么键？</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Back to the list</source>
        <translation>回到列表</translation>
    </message>
    <message>
        <source>Come back and solve it with no help for all three stars.</source>
        <translation>下次不用提示完成，就能拿到三颗星。</translation>
    </message>
    <message>
        <source>%1. A slip or a hint lowers it.</source>
        <translation>%1，做错或用提示会扣分。</translation>
    </message>
    <message>
        <source>Hold first. %1</source>
        <translation>先暂存。%1</translation>
    </message>
    <message>
        <source>It rises only for a first try with no help.</source>
        <translation>不用提示、一次做对，解谜分才会涨。</translation>
    </message>
    <message>
        <source>You have finished chapter %1!</source>
        <translation>第 %1 章学完啦！</translation>
    </message>
    <message>
        <source>%1 of its %2 stars are yours.</source>
        <translation>这一章有 %2 颗星，你拿到了 %1 颗。</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>接下来：%1</translation>
    </message>
    <message>
        <source>Just try. A slip costs nothing yet.</source>
        <translation>放心试，现在做错不扣分。</translation>
    </message>
    <message>
        <source>Learn how: %1 ›</source>
        <translation>不会？看%1 ›</translation>
    </message>
    <message numerus="yes">
        <source>This chapter still has %n lesson(s) for you.</source>
        <translation>
            <numerusform>这一章还有 %n 课没做。</numerusform>
        </translation>
    </message>
    <message>
        <source>On with the journey</source>
        <translation>接着闯关</translation>
    </message>
    <message>
        <source>Fumen</source>
        <comment>a button that copies one</comment>
        <translation>复制 fumen</translation>
    </message>
    <message>
        <source>GIF</source>
        <translation>动图</translation>
    </message>
    <message>
        <source>Save the solution as a moving picture</source>
        <translation>把解法保存成 GIF 动图</translation>
    </message>
    <message>
        <source>An opener counts as known once you have built it with no outline and no picture</source>
        <translation>不看白框和图也能搭对，才算记熟</translation>
    </message>
    <message>
        <source>Rename or delete…</source>
        <translation>改名或删除…</translation>
    </message>
    <message>
        <source>Bail out</source>
        <translation>放弃全消</translation>
    </message>
    <message>
        <source>Answer that these pieces cannot make the perfect clear</source>
        <translation>回答：这些方块无法全消</translation>
    </message>
    <message>
        <source>With outlines</source>
        <translation>看着白框搭</translation>
    </message>
    <message>
        <source>From memory</source>
        <translation>凭记忆搭</translation>
    </message>
    <message>
        <source>Build it from memory</source>
        <translation>凭记忆搭出来</translation>
    </message>
    <message>
        <source>No order of these pieces clears the board.</source>
        <translation>这些方块怎么摆都清不空场地。</translation>
    </message>
    <message>
        <source>Build one that this bag allows</source>
        <translation>挑一个这一包搭得出的</translation>
    </message>
</context>
<context>
    <name>fangkuai::FileOpener</name>
    <message>
        <source>Cannot open %1.</source>
        <translation>无法打开 %1。</translation>
    </message>
    <message>
        <source>Your play is back</source>
        <translation>内容都回来了</translation>
    </message>
    <message>
        <source>The file&apos;s games, progress and settings have joined what was here. If a warning says that they cannot be saved, keep the file.</source>
        <translation>文件里的对局、进度和设置已经和现有的合在一起了。如果仍然提示无法保存，请先留着这个文件。</translation>
    </message>
</context>
<context>
    <name>fangkuai::GameCard</name>
    <message>
        <source>Pin %1 to the home page</source>
        <translation>把“%1”钉在主页上</translation>
    </message>
</context>
<context>
    <name>fangkuai::HandlingTab</name>
    <message>
        <source>Relaxed</source>
        <translation>舒缓</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>快速</translation>
    </message>
    <message>
        <source>A board to try the handling on</source>
        <translation>用来试手感的场地</translation>
    </message>
    <message>
        <source>Click here, or come here with Tab, and try it out.</source>
        <translation>点击这里，或按 Tab 键过来，试试手感。</translation>
    </message>
    <message>
        <source>Delay before sliding (DAS)</source>
        <translation>长按延迟（DAS）</translation>
    </message>
    <message>
        <source>How long you hold left or right before the piece starts to slide.</source>
        <translation>按住左右键多久，方块才开始连续移动。</translation>
    </message>
    <message>
        <source>Time between steps (ARR)</source>
        <translation>连移间隔（ARR）</translation>
    </message>
    <message>
        <source>How fast it slides then. At 0 it goes straight to the wall.</source>
        <translation>连续移动时，每走一格要多久。设为 0 就直接滑到墙边。</translation>
    </message>
    <message>
        <source>Falling faster (soft drop)</source>
        <translation>加速下落（软降）</translation>
    </message>
    <message>
        <source>Guard against dropping too late</source>
        <translation>防止误按“落底”</translation>
    </message>
    <message>
        <source>If a piece has just settled by itself, the drop key waits 100 ms, so it cannot throw down the next one.</source>
        <translation>方块自己落定后的 100 毫秒内，“落底”不起作用，免得把下一块也扔下去。</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> 毫秒</translation>
    </message>
    <message>
        <source>How many times as fast a piece falls while you hold down. Not in Classic and Basic.</source>
        <translation>按住下键时，方块的速度是平时的多少倍。对“经典”和“基础”无效。</translation>
    </message>
    <message>
        <source>Straight to the bottom</source>
        <translation>不限速度</translation>
    </message>
    <message>
        <source>Pause in sliding (DAS cut)</source>
        <translation>连移停顿（DAS cut）</translation>
    </message>
    <message>
        <source>How long sliding waits after a turn or a new piece. At 0 it does not wait.</source>
        <translation>旋转或出现新方块之后，连续移动先停多久。设为 0 就不停。</translation>
    </message>
    <message>
        <source>Fall before sliding</source>
        <translation>先下落，再滑动</translation>
    </message>
    <message>
        <source>At the highest speeds with an ARR of 0, a sliding piece falls into a gap instead of skating across it.</source>
        <translation>速度极快且 ARR 为 0 时，滑动的方块会掉进途中的缺口，而不是从上面滑过去。</translation>
    </message>
    <message>
        <source>%1 frames</source>
        <translation>%1 帧</translation>
    </message>
    <message>
        <source>Console and Master keep their own timings.</source>
        <translation>“八位机”和“大师”不受这些设置影响。</translation>
    </message>
</context>
<context>
    <name>fangkuai::HelpView</name>
    <message>
        <source>How to play</source>
        <translation>玩法说明</translation>
    </message>
</context>
<context>
    <name>fangkuai::HighScoresPanel</name>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Top ten</source>
        <translation>前十名</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Clear the high scores of all games?</source>
        <translation>要清空所有玩法的排行榜吗？</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Nobody is here yet. First place is yours to take.</source>
        <translation>榜上还没有人，第一名等你来拿。</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>看回放</translation>
    </message>
    <message>
        <source>Clear all…</source>
        <translation>全部清空…</translation>
    </message>
    <message>
        <source>Undo clearing</source>
        <translation>撤销清空</translation>
    </message>
    <message>
        <source>Everyone&apos;s rows leave the tables, and your own bests and medals go too. Other players keep their bests and medals. You can undo this here later.</source>
        <translation>榜上所有人的成绩都会清掉，你自己的纪录和奖牌也一样；其他玩家的纪录和奖牌还在。以后随时可以在这里撤销。</translation>
    </message>
</context>
<context>
    <name>fangkuai::HomePage</name>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Fangkuai · One more row, one more game</source>
        <translation>再消一行，再来一局</translation>
    </message>
    <message>
        <source>Change or add a player</source>
        <translation>换人玩，或者添加玩家</translation>
    </message>
</context>
<context>
    <name>fangkuai::InsightsPanel</name>
    <message>
        <source>Games</source>
        <translation>局数</translation>
    </message>
    <message>
        <source>Time played</source>
        <translation>游戏时长</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>块数</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Your games so far were too short to chart, or not ranked.</source>
        <translation>之前的对局太短，或者不计成绩，还画不出图表。</translation>
    </message>
    <message>
        <source>Your results will show here, so you can see yourself get better.</source>
        <translation>玩过之后，这里会画出你的进步。</translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>统计分析</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>走势</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>失误</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>Lately</source>
        <translation>最近</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln 局</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln win(s)</source>
        <translation>
            <numerusform>%Ln 胜</numerusform>
        </translation>
    </message>
    <message>
        <source>Imported games</source>
        <translation>导入的对局</translation>
    </message>
    <message numerus="yes">
        <source>The coach has changed, so accuracy and mistakes leave out %Ln earlier game(s).</source>
        <translation>
            <numerusform>教练的标准变了，所以摆放评分和失误不计入更早的 %Ln 局。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fangkuai::IntervalBox</name>
    <message>
        <source>Time to fall one row</source>
        <translation>下落一格的时间</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> 毫秒</translation>
    </message>
</context>
<context>
    <name>fangkuai::KeptGames</name>
    <message>
        <source>Name of the game</source>
        <translation>游戏的名字</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>收藏</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>存成文件…</translation>
    </message>
    <message>
        <source>A small file to send to a friend, who opens it with File ▸ Open</source>
        <translation>一个小文件，发给朋友后用“文件 ▸ 打开”就能玩</translation>
    </message>
    <message>
        <source>My game</source>
        <translation>我的游戏</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>已收藏</translation>
    </message>
    <message>
        <source>The game cannot be kept.</source>
        <translation>无法收藏这个游戏。</translation>
    </message>
    <message numerus="yes">
        <source>There is room for %n game(s). Delete one first.</source>
        <translation>
            <numerusform>最多能收藏 %n 个游戏。请先删除一个。</numerusform>
        </translation>
    </message>
    <message>
        <source>Replace &quot;%1&quot;?</source>
        <translation>要替换“%1”吗？</translation>
    </message>
    <message>
        <source>The game that has this name will be lost.</source>
        <translation>叫这个名字的游戏会丢失。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Delete &quot;%1&quot;?</source>
        <translation>要删除“%1”吗？</translation>
    </message>
    <message>
        <source>Save custom game</source>
        <translation>保存自定义游戏</translation>
    </message>
    <message>
        <source>Custom games (*.%1)</source>
        <translation>自定义游戏（*.%1）</translation>
    </message>
    <message>
        <source>The game was not saved.</source>
        <translation>游戏没有保存。</translation>
    </message>
</context>
<context>
    <name>fangkuai::KeyPad</name>
    <message>
        <source>Show the keys</source>
        <translation>显示按键</translation>
    </message>
</context>
<context>
    <name>fangkuai::KeysTab</name>
    <message>
        <source>Keys for</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>All keys are back to their defaults.</source>
        <translation>所有按键已恢复默认。</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>添加…</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>未做更改。</translation>
    </message>
    <message>
        <source>Remove %1 from &quot;%2&quot;</source>
        <translation>从“%2”移除 %1</translation>
    </message>
    <message>
        <source>Add a key for &quot;%1&quot;</source>
        <translation>为“%1”添加按键</translation>
    </message>
    <message>
        <source>Press a gamepad button for &quot;%1&quot;. Esc cancels.</source>
        <translation>请按下用于“%1”的手柄按键，按 Esc 取消。</translation>
    </message>
    <message>
        <source>Press a key for &quot;%1&quot;. Esc cancels.</source>
        <translation>请按下用于“%1”的按键，按 Esc 取消。</translation>
    </message>
    <message>
        <source>%1 is now &quot;%2&quot;.</source>
        <translation>%1 已设为“%2”。</translation>
    </message>
    <message>
        <source>%1 is no longer &quot;%2&quot;.</source>
        <translation>%1 不再用于“%2”。</translation>
    </message>
    <message>
        <source>Click a key to change it. An action can have several keys, and × removes one.</source>
        <translation>点击按键即可更换。一个操作可以有多个按键，点 × 可以删除。</translation>
    </message>
    <message>
        <source>Change %1 for &quot;%2&quot;</source>
        <translation>更换“%2”的按键 %1</translation>
    </message>
    <message>
        <source>No button</source>
        <translation>没有按钮</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>没有按键</translation>
    </message>
    <message>
        <source>%1 now plays, so during a game it cannot start shortcuts such as Ctrl+Z, Ctrl+V and Ctrl+Q. Use %2 for those.</source>
        <translation>%1 已用于操作，游戏中不能再用它按 Ctrl+Z、Ctrl+V、Ctrl+Q 等快捷键，请改用%2。</translation>
    </message>
    <message>
        <source>Both Ctrl keys play. The right one also starts shortcuts such as Ctrl+Z and Ctrl+Q, even in mid-game.</source>
        <translation>左右两个 Ctrl 都用于操作。右 Ctrl 在游戏中仍会触发 Ctrl+Z、Ctrl+Q 等快捷键。</translation>
    </message>
    <message>
        <source>Both Ctrl keys play, so shortcuts such as Ctrl+Z, Ctrl+V and Ctrl+Q work only in a pause.</source>
        <translation>左右两个 Ctrl 都用于操作，Ctrl+Z、Ctrl+V、Ctrl+Q 等快捷键只能在暂停时使用。</translation>
    </message>
    <message>
        <source>Alt now plays, so during a game it cannot open the menus.</source>
        <translation>Alt 已用于操作，游戏中不能再用它打开菜单。</translation>
    </message>
    <message>
        <source>%1 was removed. That leaves &quot;%2&quot; with no key.</source>
        <translation>已删除 %1。“%2”现在没有按键了。</translation>
    </message>
    <message>
        <source>That leaves &quot;%1&quot; with no key.</source>
        <translation>“%1”现在没有按键了。</translation>
    </message>
    <message>
        <source>It is no longer &quot;%1&quot;.</source>
        <translation>它不再用于“%1”。</translation>
    </message>
</context>
<context>
    <name>fangkuai::LearnPage</name>
    <message>
        <source>No bags could be dealt</source>
        <translation>发不出合适的方块</translation>
    </message>
    <message>
        <source>The opener has been deleted, or very few bags can build it.</source>
        <translation>这个定式已被删除，或者能搭出它的顺序太少。</translation>
    </message>
</context>
<context>
    <name>fangkuai::LookTab</name>
    <message>
        <source>Look</source>
        <translation>画面</translation>
    </message>
    <message>
        <source>Patterns on pieces</source>
        <translation>方块花纹</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>减少动态效果</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>A sample of the look</source>
        <translation>画面预览</translation>
    </message>
    <message>
        <source>Show where the piece will land</source>
        <translation>显示落点的影子</translation>
    </message>
    <message>
        <source>Show the keys beside the board</source>
        <translation>在场地旁显示按键</translation>
    </message>
    <message>
        <source>Colours for colour blindness</source>
        <translation>适合色盲的配色</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>音效</translation>
    </message>
    <message>
        <source>Volume of the effects</source>
        <translation>音效音量</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>音乐</translation>
    </message>
    <message>
        <source>Volume of the music</source>
        <translation>音乐音量</translation>
    </message>
    <message>
        <source>Mute everything</source>
        <translation>全部静音</translation>
    </message>
</context>
<context>
    <name>fangkuai::MainWindow</name>
    <message>
        <source>Fangkuai</source>
        <translation>方块</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新游戏(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Watch the computer</source>
        <translation>看电脑玩(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>重新开始(&amp;R)</translation>
    </message>
    <message>
        <source>H&amp;int</source>
        <translation>提示(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;High Scores</source>
        <translation>排行榜(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>设置(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Replays</source>
        <translation>回放列表(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Patterns on pieces</source>
        <translation>方块花纹(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Reduced motion</source>
        <translation>减少动态效果(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>全屏(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>玩法说明(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation>关于(&amp;A)</translation>
    </message>
    <message>
        <source>R&amp;esume</source>
        <translation>继续(&amp;E)</translation>
    </message>
    <message>
        <source>Ho&amp;me</source>
        <translation>主页(&amp;M)</translation>
    </message>
    <message>
        <source>Where the piece will &amp;land</source>
        <translation>落点的影子(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Colours for colour blindness</source>
        <translation>适合色盲的配色(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Mute everything</source>
        <translation>全部静音(&amp;M)</translation>
    </message>
    <message>
        <source>En&amp;d and keep the score</source>
        <translation>结束并保留成绩(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Keys beside the board</source>
        <translation>在场地旁显示按键(&amp;K)</translation>
    </message>
    <message>
        <source>M&amp;usic</source>
        <translation>音乐(&amp;U)</translation>
    </message>
    <message>
        <source>L&amp;earn</source>
        <translation>学习(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>课程(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Puzzles</source>
        <translation>谜题(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Today</source>
        <translation>每日挑战(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Openers</source>
        <translation>开局定式(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Glossary</source>
        <translation>术语(&amp;G)</translation>
    </message>
    <message>
        <source>Insigh&amp;ts</source>
        <translation>统计分析(&amp;T)</translation>
    </message>
    <message>
        <source>Set &amp;up a match</source>
        <translation>安排对战(&amp;U)</translation>
    </message>
    <message>
        <source>Against the &amp;computer</source>
        <translation>挑战电脑(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Two players</source>
        <translation>双人对战(&amp;T)</translation>
    </message>
    <message>
        <source>Over the &amp;network</source>
        <translation>联机对战(&amp;N)</translation>
    </message>
    <message>
        <source>%1 wants a rematch. Go back to the result to accept.</source>
        <translation>%1想再战一场。返回结果页就能接受。</translation>
    </message>
    <message>
        <source>Pl&amp;ayers</source>
        <translation>玩家(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
</context>
<context>
    <name>fangkuai::MatchPage</name>
    <message>
        <source>Rounds to win</source>
        <translation>先赢几回合</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>让一让</translation>
    </message>
    <message>
        <source>Start the match</source>
        <translation>开始对战</translation>
    </message>
    <message>
        <source>Medals need three rounds to win and no handicap.</source>
        <translation>先赢三回合，而且谁也不让，才能拿奖牌。</translation>
    </message>
    <message>
        <source>Clear two or more rows at once to push grey rows onto its board. It does the same to you.</source>
        <translation>一次消两行或更多，就能给电脑捣乱！小心，它也会给你捣乱。</translation>
    </message>
    <message>
        <source>vs</source>
        <translation>对</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>%1 rules</source>
        <translation>%1规则</translation>
    </message>
    <message>
        <source>Medals need the Modern rules.</source>
        <translation>用现代规则才能得奖牌。</translation>
    </message>
    <message>
        <source>Self-adjusting</source>
        <translation>自动调整</translation>
    </message>
    <message>
        <source>After each round the loser gets a step more help, so that their clears send more rows.</source>
        <translation>每个回合结束后，自动多帮输的一方一点，让他消行时多送几行。</translation>
    </message>
</context>
<context>
    <name>fangkuai::MatchSummary</name>
    <message>
        <source>Back to Network</source>
        <translation>回到联机对战</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>再战一场</translation>
    </message>
    <message>
        <source>Rematch (%1)</source>
        <translation>再战一场（%1）</translation>
    </message>
    <message>
        <source>%1 The replay is kept.</source>
        <translation>%1回放已保留。</translation>
    </message>
    <message>
        <source>Waiting for %1 to agree…</source>
        <translation>正在等%1同意…</translation>
    </message>
    <message>
        <source>%1 wants a rematch!</source>
        <translation>%1想再战一场！</translation>
    </message>
    <message>
        <source>The connection to %1 is lost. Waiting for it to come back…</source>
        <translation>与%1的连接断了，正在等待恢复…</translation>
    </message>
</context>
<context>
    <name>fangkuai::MatchView</name>
    <message>
        <source>Board</source>
        <translation>场地</translation>
    </message>
    <message>
        <source>The opponent&apos;s board</source>
        <translation>对手的场地</translation>
    </message>
</context>
<context>
    <name>fangkuai::MeButton</name>
    <message>
        <source>This is me</source>
        <translation>这是我</translation>
    </message>
    <message>
        <source>Is this you?</source>
        <translation>这是你吗？</translation>
    </message>
    <message>
        <source>Are you %1?</source>
        <translation>你是 %1 吗？</translation>
    </message>
    <message>
        <source>The coach then goes through the games of that name, in this file and in those that you open later. Their mistakes join your reminders and insights.</source>
        <translation>教练会点评这个名字的对局，包括这个文件和你以后打开的文件。其中的失误会留给你以后重做，也会计入统计分析。</translation>
    </message>
    <message>
        <source>That is me</source>
        <translation>是我</translation>
    </message>
</context>
<context>
    <name>fangkuai::Milestones</name>
    <message>
        <source>Goal reached!</source>
        <translation>目标达成！</translation>
    </message>
</context>
<context>
    <name>fangkuai::MistakesPanel</name>
    <message>
        <source>Mistakes</source>
        <translation>失误</translation>
    </message>
    <message>
        <source>Choose a mistake to see a better line on the board. ↑ and ↓ choose, ← and → step through the line.</source>
        <translation>选一处失误，就能看到更好的放法。↑ ↓ 选失误，← → 一步一步看。</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>你的放法</translation>
    </message>
    <message>
        <source>The better move</source>
        <translation>更好的放法</translation>
    </message>
    <message>
        <source>Better line</source>
        <translation>更好的放法</translation>
    </message>
    <message>
        <source>Piece</source>
        <translation>第几块</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>Hide this one, and make no reminder of it (Delete)</source>
        <translation>不再显示这一处，也不安排重练（删除键）</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>代价</translation>
    </message>
    <message numerus="yes">
        <source>%Ln smaller mistake(s) are not listed.</source>
        <translation>
            <numerusform>还有 %Ln 处较小的失误没有列出。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Bring back %Ln dismissed</source>
        <translation>
            <numerusform>恢复已忽略的 %Ln 处</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fangkuai::NetworkPanel</name>
    <message>
        <source>Matches on this network</source>
        <translation>这个网络里的对战</translation>
    </message>
    <message>
        <source>The host&apos;s address</source>
        <translation>房主的地址</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>加入</translation>
    </message>
    <message>
        <source>Accept and start</source>
        <translation>接受并开始</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>重新查找</translation>
    </message>
    <message>
        <source>Type an address such as 192.168.1.20, or 192.168.1.20:5000 with a port.</source>
        <translation>请输入地址，如 192.168.1.20；带端口的写成 192.168.1.20:5000。</translation>
    </message>
    <message>
        <source>Host on another port</source>
        <translation>换个端口创建</translation>
    </message>
    <message>
        <source>Host a match</source>
        <translation>创建对战</translation>
    </message>
    <message>
        <source>Stop hosting</source>
        <translation>不等了</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Looking… One hosts, the other joins.</source>
        <translation>正在查找…一人创建对战，另一人加入。</translation>
    </message>
    <message>
        <source>Choose one to join it.</source>
        <translation>选一个就能加入。</translation>
    </message>
    <message>
        <source>Waiting for a friend…</source>
        <translation>正在等朋友加入…</translation>
    </message>
    <message>
        <source>%1 asks to play</source>
        <translation>%1请求对战</translation>
    </message>
    <message>
        <source>From %1. Enter accepts, and the match starts.</source>
        <translation>来自 %1。按回车接受，对战随即开始。</translation>
    </message>
    <message>
        <source>Calling %1…</source>
        <translation>正在连接 %1…</translation>
    </message>
    <message>
        <source>Waiting for %1…</source>
        <translation>正在等%1…</translation>
    </message>
    <message>
        <source>The match starts as soon as the host accepts.</source>
        <translation>房主一接受，对战就开始。</translation>
    </message>
    <message>
        <source>Another version</source>
        <translation>版本不同</translation>
    </message>
    <message>
        <source>No match was started</source>
        <translation>对战没有开始</translation>
    </message>
    <message>
        <source>More addresses</source>
        <translation>更多地址</translation>
    </message>
    <message>
        <source>None yet. Try typing the host&apos;s address.</source>
        <translation>还没找到。可以试试输入房主的地址。</translation>
    </message>
    <message>
        <source>This computer is not on a network. Connect it by cable or Wi-Fi.</source>
        <translation>这台电脑没有联网。请插上网线或连接 Wi-Fi。</translation>
    </message>
    <message>
        <source>They find you under Network, or type:</source>
        <translation>朋友可在“联机对战”里找到你，或输入：</translation>
    </message>
    <message>
        <source>You cannot be listed, so they must type:</source>
        <translation>列表里无法显示你，朋友需要输入：</translation>
    </message>
</context>
<context>
    <name>fangkuai::NoticeBar</name>
    <message>
        <source>&amp;Dismiss</source>
        <translation>知道了(&amp;D)</translation>
    </message>
</context>
<context>
    <name>fangkuai::OddsModel</name>
    <message>
        <source>saves %1</source>
        <translation>留 %1</translation>
    </message>
</context>
<context>
    <name>fangkuai::OddsPanel</name>
    <message>
        <source>Queues</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>T is that piece, [SZ] one of those, and [^T] any other. * is any piece, *p4 any four different ones, and [SZO]! those in every order. A held piece goes first.</source>
        <translation>T 就是这一块，[SZ] 是其中一块，[^T] 是别的任意一块。* 是任意一块，*p4 是任意四块不同的，[SZO]! 是这几块的所有顺序。暂存的方块写在最前面。</translation>
    </message>
    <message>
        <source>Rows to clear</source>
        <translation>要消除的行数</translation>
    </message>
    <message>
        <source>These few solutions together serve every queue that has one.</source>
        <translation>记住这几个解法，所有能全消的队列就都够用了。</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n行</numerusform>
        </translation>
    </message>
    <message>
        <source>This solution cannot be played here: a piece would lock before it got to its place.</source>
        <translation>这个解法在这里摆不出来：有一块还没到位就会锁定。</translation>
    </message>
    <message>
        <source>Copied the first %1. A fumen has no room for more.</source>
        <translation>已复制前%1个，一段局面代码装不下更多了。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Work it out</source>
        <translation>计算</translation>
    </message>
    <message numerus="yes">
        <source>%Ln solution(s)</source>
        <translation>
            <numerusform>%Ln个解法</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>★ %Ln cover(s) all</source>
        <translation>
            <numerusform>★ %Ln个就够用</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln queue(s) fail</source>
        <translation>
            <numerusform>%Ln个队列无解</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copy as fumen</source>
        <translation>复制为 fumen</translation>
    </message>
    <message>
        <source>Counting the queues…</source>
        <translation>正在计算各个队列……</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>The stack walls off a space that whole pieces cannot fill.</source>
        <translation>有一处空位被隔开了，用整块方块填不满。</translation>
    </message>
    <message numerus="yes">
        <source>These queues are too short: the board takes %n piece(s).</source>
        <translation>
            <numerusform>队列太短：这个场地需要%n个方块。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A perfect clear with %1 of %Ln queue(s)</source>
        <translation>
            <numerusform>%Ln个队列中，%1个能全消</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking for every solution…</source>
        <translation>正在找出所有解法……</translation>
    </message>
    <message>
        <source>There are too many solutions to list. Place another piece or two, or name more of the queue.</source>
        <translation>解法太多，列不完。请再放一两块，或者把队列写得更具体。</translation>
    </message>
    <message>
        <source>Each solution has the share of queues that can play it. Click one to watch it.</source>
        <translation>百分比是能用这个解法的队列所占的比例。点一个就能看演示。</translation>
    </message>
    <message>
        <source>These are the first %1.</source>
        <translation>这里只列出前%1个。</translation>
    </message>
    <message>
        <source>Queues that differ only in pieces that come too late are shown as one.</source>
        <translation>只有后面用不到的方块不同的队列，合成一个显示。</translation>
    </message>
    <message>
        <source>Click a queue to put it on the board.</source>
        <translation>点一个队列，就把它放到场地上。</translation>
    </message>
</context>
<context>
    <name>fangkuai::OptionBox</name>
    <message>
        <source>Custom</source>
        <translation>自定</translation>
    </message>
</context>
<context>
    <name>fangkuai::OwnOpenerDialog</name>
    <message>
        <source>Your own opener</source>
        <translation>自己的定式</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>Another of your openers has this name.</source>
        <translation>已经有一个定式叫这个名字了。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>收藏</translation>
    </message>
    <message>
        <source>You have %1 openers of your own, which is the limit. Delete one first.</source>
        <translation>最多能收藏 %1 个定式。请先删除一个。</translation>
    </message>
    <message>
        <source>No opener could be pasted</source>
        <translation>没能粘贴定式</translation>
    </message>
    <message>
        <source>My opener</source>
        <translation>我的定式</translation>
    </message>
    <message>
        <source>Counting the bags…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>%1 of %2 bags can build it or its mirror.</source>
        <translation>一包的 %2 种顺序里，有 %1 种能搭出它或它的镜像。</translation>
    </message>
    <message>
        <source>%1 of %2 bags can build it.</source>
        <translation>一包的 %2 种顺序里，有 %1 种能搭出它。</translation>
    </message>
    <message>
        <source>The drill goes on for %1 bags.</source>
        <translation>练习一共有 %1 包。</translation>
    </message>
    <message>
        <source>Its pages show %1 variants, and any of them passes.</source>
        <translation>各页共有 %1 种变化，搭出哪一种都算对。</translation>
    </message>
</context>
<context>
    <name>fangkuai::PauseCard</name>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Another window came to the front.</source>
        <translation>刚才切换到了别的窗口。</translation>
    </message>
    <message>
        <source>The computer was too busy to keep up. You lost no time.</source>
        <translation>电脑刚才卡了一下，不影响计时。</translation>
    </message>
    <message>
        <source>The computer was asleep. You lost no time.</source>
        <translation>电脑刚才休眠了，不影响计时。</translation>
    </message>
    <message>
        <source>A gamepad was disconnected.</source>
        <translation>手柄断开了。</translation>
    </message>
    <message>
        <source>End and keep the score</source>
        <translation>结束并保留成绩</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>主页</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Go to the tools</source>
        <translation>使用练习工具</translation>
    </message>
    <message>
        <source>Connection lost</source>
        <translation>连接断开</translation>
    </message>
    <message>
        <source>%1 paused. The match goes on when they resume.</source>
        <translation>%1暂停了。等对方继续，对战就接着进行。</translation>
    </message>
    <message>
        <source>The match goes on if it comes back within %1 s.</source>
        <translation>%1 秒内恢复，对战就接着进行。</translation>
    </message>
    <message>
        <source>You paused. %1 is waiting.</source>
        <translation>你暂停了，%1正在等你。</translation>
    </message>
    <message>
        <source>%1 is in another window. Wait for them, or resume anyway.</source>
        <translation>%1切到了别的窗口。可以等一等，也可以直接继续。</translation>
    </message>
    <message>
        <source>Back to the scroll</source>
        <translation>回到画卷</translation>
    </message>
</context>
<context>
    <name>fangkuai::PiecePointer</name>
    <message>
        <source>Click to put the piece there.
The right button turns it.</source>
        <translation>点一下就放到那里。
点右键可以转。</translation>
    </message>
</context>
<context>
    <name>fangkuai::PlayPage</name>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
</context>
<context>
    <name>fangkuai::PlayTools</name>
    <message>
        <source>Restart with new pieces</source>
        <translation>重来时换一批方块</translation>
    </message>
    <message>
        <source>Always show a hint</source>
        <translation>一直显示提示</translation>
    </message>
    <message>
        <source>Falling speed</source>
        <translation>下落速度</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>清空，从头再来</translation>
    </message>
    <message>
        <source>An empty board, an empty hold and new pieces</source>
        <translation>清空场地和暂存，再换一批方块</translation>
    </message>
    <message>
        <source>Does not fall by itself</source>
        <translation>不自动下落</translation>
    </message>
    <message>
        <source>Falling speed %1</source>
        <translation>下落速度 %1</translation>
    </message>
    <message>
        <source>Play freely. Restart goes back to the position that you set up. Tab reaches these tools.</source>
        <translation>随便玩。按“重新开始”就回到你摆好的局面。按 Tab 可以选这些工具。</translation>
    </message>
    <message>
        <source>Rules…</source>
        <translation>规则…</translation>
    </message>
    <message>
        <source>Choose the rules, and have garbage sent to you</source>
        <translation>选择规则，或者让垃圾行送过来</translation>
    </message>
    <message>
        <source>Back to the replay</source>
        <translation>回到回放</translation>
    </message>
    <message>
        <source>The same pieces and garbage come as in the replay. Take your time, undo, or restart.</source>
        <translation>来的方块和垃圾行都和回放里一样。慢慢想，可以撤销，也可以重来。</translation>
    </message>
    <message>
        <source>Train finesse</source>
        <translation>练习最简操作</translation>
    </message>
    <message>
        <source>A piece comes back if it took more keys than it needed.</source>
        <translation>如果多按了键，这一块会退回来重放。</translation>
    </message>
</context>
<context>
    <name>fangkuai::PlayersPage</name>
    <message>
        <source>Your name</source>
        <translation>你的名字</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>好了</translation>
    </message>
    <message>
        <source>Someone else playing?</source>
        <translation>换个人玩？</translation>
    </message>
    <message>
        <source>Bring back…</source>
        <translation>找回玩家…</translation>
    </message>
    <message>
        <source>Remove this player…</source>
        <translation>移除这位玩家…</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>新玩家</translation>
    </message>
    <message>
        <source>Change the seal&apos;s colour</source>
        <translation>换个印章颜色</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>要移除“%1”吗？</translation>
    </message>
    <message>
        <source>Their games, stars and settings are set aside, and you can bring them back here. Their high scores stay.</source>
        <translation>这位玩家的对局、星星和设置会先收起来，以后可以在这里找回。排行榜上的成绩还在。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Playing now</source>
        <translation>现在在玩的是</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>改名字</translation>
    </message>
</context>
<context>
    <name>fangkuai::PracticePanel</name>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>求解</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>收藏</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>分享</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Back to the position that you set up. Undo takes it back.</source>
        <translation>回到你摆好的局面。按错了可以撤销。</translation>
    </message>
</context>
<context>
    <name>fangkuai::Preferences</name>
    <message>
        <source>The settings in %1 cannot be read, so the defaults are used.</source>
        <translation>无法读取 %1，暂时使用默认设置。</translation>
    </message>
    <message>
        <source>Settings that make no sense were ignored: %1. They are in %2.</source>
        <translation>这些设置无法识别，已忽略：%1。它们在 %2 里。</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>另外 %1 条</translation>
    </message>
</context>
<context>
    <name>fangkuai::Profiles</name>
    <message>
        <source>There is room for %1 players. Remove one to add another.</source>
        <translation>最多能有 %1 位玩家。先移除一位，才能再添加。</translation>
    </message>
    <message>
        <source>Another player is called %1.</source>
        <translation>已经有一位玩家叫“%1”了。</translation>
    </message>
</context>
<context>
    <name>fangkuai::ProgressStore</name>
    <message>
        <source>Another Fangkuai window has a position called &quot;%1&quot;, so this one was saved as &quot;%2&quot;.</source>
        <translation>另一个方块窗口已经存了名为“%1”的局面，所以这个存成了“%2”。</translation>
    </message>
</context>
<context>
    <name>fangkuai::QuestionCard</name>
    <message>
        <source>OK</source>
        <translation>知道了</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>fangkuai::QuitGuard</name>
    <message>
        <source>Some of your play is not saved</source>
        <translation>有些内容还没保存</translation>
    </message>
    <message>
        <source>If you quit now, your latest games, progress or settings may be lost.</source>
        <translation>现在退出，最近的对局、进度或设置可能会丢失。</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>仍然退出</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Save elsewhere…</source>
        <translation>存到别处…</translation>
    </message>
    <message>
        <source>It still cannot be saved</source>
        <translation>还是无法保存</translation>
    </message>
    <message>
        <source>Fangkuai rescue files (*.%1)</source>
        <translation>方块救援文件 (*.%1)</translation>
    </message>
    <message>
        <source>Save elsewhere</source>
        <translation>存到别处</translation>
    </message>
    <message>
        <source>It cannot be saved there either</source>
        <translation>那里也无法保存</translation>
    </message>
    <message>
        <source>Saved as &quot;%1&quot;</source>
        <translation>已存为“%1”</translation>
    </message>
    <message>
        <source>Once Fangkuai can save again, drop that file on its window, and everything comes back.</source>
        <translation>等游戏能正常保存了，把这个文件拖进窗口，内容就都回来了。</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
</context>
<context>
    <name>fangkuai::QuizPage</name>
    <message>
        <source>GOOD MOVE</source>
        <comment>on a seal: two short words at most</comment>
        <translation>放得好</translation>
    </message>
</context>
<context>
    <name>fangkuai::QuizPanel</name>
    <message>
        <source>Review</source>
        <translation>点评</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>See the line</source>
        <translation>看解法</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>回到点评</translation>
    </message>
    <message>
        <source>Back to the list</source>
        <translation>回到列表</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Next position</source>
        <translation>下一个局面</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>Never ask this one again (Delete)</source>
        <translation>以后不再出这一题（删除键）</translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>统计分析</translation>
    </message>
</context>
<context>
    <name>fangkuai::RemedyBar</name>
    <message>
        <source>After each game the coach keeps a few of your clearest mistakes, until you know them</source>
        <translation>每局结束后，教练会留下几步最明显的失误，直到你掌握为止</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>课程：%1</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>谜题</translation>
    </message>
    <message>
        <source>Puzzles: %1</source>
        <translation>谜题：%1</translation>
    </message>
    <message numerus="yes">
        <source>Retry %n position(s)</source>
        <translation>
            <numerusform>再试这 %n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>No positions to retry</source>
        <translation>没有要再试的局面</translation>
    </message>
</context>
<context>
    <name>fangkuai::ReplayListModel</name>
    <message>
        <source>%1 (not ranked)</source>
        <translation>%1（不计成绩）</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>玩法</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>成绩</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
</context>
<context>
    <name>fangkuai::ReplaysPanel</name>
    <message>
        <source>Replays</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Fangkuai replays (*%1)</source>
        <translation>方块回放 (*%1)</translation>
    </message>
    <message>
        <source>Every game that you finish leaves a replay here.</source>
        <translation>每玩完一局，这里就会多一段回放。</translation>
    </message>
    <message>
        <source>Export replay</source>
        <translation>导出回放</translation>
    </message>
    <message>
        <source>The replay was not exported.</source>
        <translation>回放未能导出。</translation>
    </message>
    <message>
        <source>Delete this replay?</source>
        <translation>要删除这段回放吗？</translation>
    </message>
    <message>
        <source>The game stays in the high scores and the statistics.</source>
        <translation>这一局仍会留在排行榜和统计中。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Older than a week (%1)</source>
        <translation>一周以前的（%1 段）</translation>
    </message>
    <message>
        <source>Older than a month (%1)</source>
        <translation>一个月以前的（%1 段）</translation>
    </message>
    <message>
        <source>Older than a year (%1)</source>
        <translation>一年以前的（%1 段）</translation>
    </message>
    <message numerus="yes">
        <source>%Ln replay(s), taking %1</source>
        <translation>
            <numerusform>共 %Ln 段回放，占用 %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln old replay(s)?</source>
        <translation>
            <numerusform>要删除 %Ln 段旧回放吗？</numerusform>
        </translation>
    </message>
    <message>
        <source>This frees %1. The replays of records stay, and so do files with names of your own. Your scores and statistics do not change.</source>
        <translation>可以腾出 %1。上榜成绩的回放和你自己起过名字的文件都会保留，成绩和统计也不会变。</translation>
    </message>
    <message>
        <source>A replay could not be deleted.</source>
        <translation>有回放没能删除。</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>看回放</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Delete old ones</source>
        <translation>删除旧回放</translation>
    </message>
</context>
<context>
    <name>fangkuai::ResultCard</name>
    <message>
        <source>Your name</source>
        <translation>你的名字</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再来一局</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>排行榜</translation>
    </message>
    <message>
        <source>Copy picture</source>
        <translation>复制图片</translation>
    </message>
    <message>
        <source>Save picture…</source>
        <translation>保存图片…</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>主页</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详细数据</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>看回放</translation>
    </message>
    <message>
        <source>Ask the coach</source>
        <translation>请教练点评</translation>
    </message>
    <message>
        <source>%1 medal</source>
        <translation>获得%1</translation>
    </message>
    <message>
        <source>The computer played, so this does not count.</source>
        <translation>这局是电脑玩的，不计成绩。</translation>
    </message>
    <message>
        <source>Hide details</source>
        <translation>收起数据</translation>
    </message>
    <message>
        <source>Copied!</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>Save picture</source>
        <translation>保存图片</translation>
    </message>
    <message>
        <source>The picture was not saved.</source>
        <translation>图片没能保存。</translation>
    </message>
    <message>
        <source>Saved!</source>
        <translation>已保存</translation>
    </message>
    <message>
        <source>Your best today: %1</source>
        <translation>今天的最好成绩：%1</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>每日挑战</translation>
    </message>
    <message>
        <source>Accuracy %1</source>
        <translation>摆放评分 %1</translation>
    </message>
    <message>
        <source>Change the match</source>
        <translation>调整对战</translation>
    </message>
    <message>
        <source>A race with a hint, or from a replay, does not count.</source>
        <translation>用过提示或从回放接着玩的一局不计成绩。</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>图片 (%1)</translation>
    </message>
    <message>
        <source>Choose another name</source>
        <translation>换个名字吧</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>更多…</translation>
    </message>
    <message>
        <source>WIN</source>
        <comment>on a seal: one short word</comment>
        <translation>胜</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
</context>
<context>
    <name>fangkuai::ReviewPanel</name>
    <message>
        <source>Verdict</source>
        <translation>总评</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>All mistakes</source>
        <translation>全部失误</translation>
    </message>
</context>
<context>
    <name>fangkuai::RoundsPanel</name>
    <message>
        <source>Rounds</source>
        <translation>各回合</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>看回放</translation>
    </message>
    <message>
        <source>See where it was lost</source>
        <translation>看看输在哪里</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>无法导入</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>回合</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>胜者</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>The game of %1 is refused. %2</source>
        <translation>%1 的这一局无法导入。%2</translation>
    </message>
    <message>
        <source>The figures are attack a minute and pieces a second.</source>
        <translation>两个数字是每分钟攻击和每秒块数。</translation>
    </message>
</context>
<context>
    <name>fangkuai::SaveTools</name>
    <message>
        <source>Keep the board, the hold and the coming pieces under a name.</source>
        <translation>起个名字，把场地、暂存和后面的方块一起存下来。</translation>
    </message>
    <message>
        <source>Name of the position</source>
        <translation>局面的名字</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Saved positions</source>
        <translation>收藏的局面</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>载入</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Position %1</source>
        <translation>局面 %1</translation>
    </message>
    <message>
        <source>The position cannot be saved.</source>
        <translation>这个局面无法保存。</translation>
    </message>
    <message>
        <source>Replace &quot;%1&quot;?</source>
        <translation>要替换“%1”吗？</translation>
    </message>
    <message>
        <source>The position that has this name will be lost.</source>
        <translation>原来叫这个名字的局面就没有了。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message numerus="yes">
        <source>There is room for %n position(s). Delete one first.</source>
        <translation>
            <numerusform>最多只能收藏 %n 个局面。请先删掉一个。</numerusform>
        </translation>
    </message>
    <message>
        <source>Try another name.</source>
        <translation>请换一个名字。</translation>
    </message>
    <message>
        <source>Delete &quot;%1&quot;?</source>
        <translation>要删除“%1”吗？</translation>
    </message>
</context>
<context>
    <name>fangkuai::SaveWarning</name>
    <message>
        <source>%1 The game keeps trying until you quit.</source>
        <translation>%1退出之前，游戏会一直自动重试。</translation>
    </message>
</context>
<context>
    <name>fangkuai::SealNews</name>
    <message numerus="yes">
        <source>%n new seal(s) in your album!</source>
        <translation>
            <numerusform>印章册里多了 %n 枚新印章！</numerusform>
        </translation>
    </message>
    <message>
        <source>New blocks in your album: %1</source>
        <translation>印章册里有了新花样：%1</translation>
    </message>
    <message>
        <source>For your album: %1</source>
        <translation>下一枚印章：%1</translation>
    </message>
</context>
<context>
    <name>fangkuai::SeatPanel</name>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>Handling</source>
        <translation>手感</translation>
    </message>
    <message>
        <source>Delay (DAS)</source>
        <translation>长按延迟（DAS）</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> 毫秒</translation>
    </message>
    <message>
        <source>Repeat (ARR)</source>
        <translation>连移间隔（ARR）</translation>
    </message>
    <message>
        <source>Fall faster</source>
        <translation>加速下落</translation>
    </message>
    <message>
        <source>Plays with</source>
        <translation>操作方式</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>瞬间到底</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>手柄</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>键盘</translation>
    </message>
    <message>
        <source>Left player</source>
        <translation>左侧玩家</translation>
    </message>
    <message>
        <source>Right player</source>
        <translation>右侧玩家</translation>
    </message>
    <message>
        <source>Move %1 · Turn %2 · Drop %3</source>
        <translation>移动 %1 · 旋转 %2 · 落底 %3</translation>
    </message>
    <message>
        <source>No gamepad is free. Until one is plugged in:</source>
        <translation>没有空闲的手柄。接上之前先用：</translation>
    </message>
    <message>
        <source>Who plays</source>
        <translation>谁来玩</translation>
    </message>
    <message>
        <source>Guest&apos;s name</source>
        <translation>客人的名字</translation>
    </message>
</context>
<context>
    <name>fangkuai::SettingsPage</name>
    <message>
        <source>Restore defaults</source>
        <translation>恢复默认</translation>
    </message>
</context>
<context>
    <name>fangkuai::ShareTools</name>
    <message>
        <source>From a board code (fumen) or a link with one. Ctrl+V</source>
        <translation>粘贴局面代码（fumen），或带有代码的链接。Ctrl+V</translation>
    </message>
    <message>
        <source>A position travels as a line of text, called a fumen. Copy this one for a friend, or paste one from a guide to go through its moves and play on from any of them.</source>
        <translation>局面可以写成一行文字，叫局面代码（fumen）。复制下来就能发给朋友；从攻略里粘贴一段，就能一页页地看，还能从任何一页接着玩。</translation>
    </message>
    <message>
        <source>Put away</source>
        <translation>收起</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>The page&apos;s comment</source>
        <translation>这一页的说明</translation>
    </message>
    <message>
        <source>The clipboard holds no board that can be loaded.</source>
        <translation>剪贴板里没有能载入的局面。</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>第 %1 页，共 %2 页</translation>
    </message>
    <message>
        <source>The result</source>
        <translation>最后的局面</translation>
    </message>
    <message numerus="yes">
        <source>This page sets the hold, and the first %n piece(s) of its queue.</source>
        <translation>
            <numerusform>这一页指定了暂存和后面的方块，只取前 %n 块。</numerusform>
        </translation>
    </message>
    <message>
        <source>This page sets the hold and the coming pieces.</source>
        <translation>这一页指定了暂存和后面的方块。</translation>
    </message>
    <message>
        <source>Put the piece on its outline, or play on as you like.</source>
        <translation>把方块放进框出的位置，也可以自己接着玩。</translation>
    </message>
    <message>
        <source>You can play on from here.</source>
        <translation>可以从这里接着玩。</translation>
    </message>
    <message>
        <source>The board is no longer this page&apos;s. Undo to go back to it.</source>
        <translation>场地已经和这一页不同了，撤销就能回去。</translation>
    </message>
    <message>
        <source>The game ends here.</source>
        <translation>这一局到这里就结束了。</translation>
    </message>
    <message>
        <source>Watch and review it</source>
        <translation>观看并点评</translation>
    </message>
    <message>
        <source>Play the pages as a game, and ask the coach about it</source>
        <translation>把各页当作一局来播放，并请教练点评</translation>
    </message>
    <message>
        <source>Copy fumen</source>
        <translation>复制 fumen</translation>
    </message>
    <message>
        <source>The board, with the hold and the coming pieces. Ctrl+C</source>
        <translation>复制局面代码，连同暂存和后面的方块。Ctrl+C</translation>
    </message>
    <message>
        <source>Paste fumen</source>
        <translation>粘贴 fumen</translation>
    </message>
</context>
<context>
    <name>fangkuai::SolveTools</name>
    <message>
        <source>Previous step</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Stop looking</source>
        <translation>停止查找</translation>
    </message>
    <message>
        <source>Put the solution away</source>
        <translation>收起解法</translation>
    </message>
    <message>
        <source>Find a perfect clear</source>
        <translation>查找全消解法</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>正在查找…</translation>
    </message>
    <message>
        <source>No perfect clear</source>
        <translation>无法全消</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>That was another move</source>
        <translation>这一步和解法不同</translation>
    </message>
    <message>
        <source>The board is clear</source>
        <translation>全消了</translation>
    </message>
    <message>
        <source>Hold first, then put the %1 on its outline.</source>
        <translation>先暂存，再把 %1 块放进框出的位置。</translation>
    </message>
    <message>
        <source>Put the %1 on its outline.</source>
        <translation>把 %1 块放进框出的位置。</translation>
    </message>
    <message>
        <source>Go to the previous step to take it back.</source>
        <translation>按“上一步”就能退回去。</translation>
    </message>
    <message numerus="yes">
        <source>It took %n piece(s).</source>
        <translation>
            <numerusform>一共用了 %n 块。</numerusform>
        </translation>
    </message>
    <message>
        <source>A perfect clear leaves the board empty. The search uses the hold, and the pieces that you can see or have named under Edit.</source>
        <translation>全消就是把场地消得一格不剩。查找时只用暂存的方块、你看得到的方块，以及你在“编辑”里指定的方块。</translation>
    </message>
    <message numerus="yes">
        <source>There is none with these pieces, in up to %n row(s): %1.</source>
        <translation>
            <numerusform>用这些方块，%n 行以内没有全消：%1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The stack is too high: the search goes up to %n row(s).</source>
        <translation>
            <numerusform>堆得太高了：最多只能查找 %n 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>The board has an odd number of cells, so no pieces can ever fill its rows exactly.</source>
        <translation>场地上的格子数是单数，怎么放都无法正好填满。</translation>
    </message>
    <message>
        <source>Look further ahead</source>
        <translation>多看几块再找</translation>
    </message>
    <message>
        <source>Search again with more of the coming pieces. This position becomes the set-up.</source>
        <translation>用更多的后续方块再找一次。“重新开始”会回到现在的局面。</translation>
    </message>
    <message>
        <source>Most searches take a moment. On a tall, ragged board with many pieces, one can take minutes.</source>
        <translation>一般一下就好。场地又高又乱、方块又多时，可能要几分钟。</translation>
    </message>
    <message numerus="yes">
        <source>This board needs at least %n piece(s).</source>
        <translation>
            <numerusform>这个局面至少要 %n 块。</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy as fumen</source>
        <translation>复制为 fumen</translation>
    </message>
    <message>
        <source>The solution as a board code, with a page for each step</source>
        <translation>把解法复制成局面代码，每步一页</translation>
    </message>
    <message>
        <source>Save as GIF…</source>
        <translation>存为 GIF…</translation>
    </message>
    <message>
        <source>Odds and all solutions…</source>
        <translation>全消率和所有解法…</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>全消</translation>
    </message>
</context>
<context>
    <name>fangkuai::StageCard</name>
    <message>
        <source>Sail on</source>
        <translation>继续前进</translation>
    </message>
    <message>
        <source>Back to the scroll</source>
        <translation>回到画卷</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再玩一次</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再试一次</translation>
    </message>
</context>
<context>
    <name>fangkuai::Stars</name>
    <message>
        <source>%1 of %2 stars</source>
        <translation>%1 颗星，共 %2 颗</translation>
    </message>
</context>
<context>
    <name>fangkuai::StopPanel</name>
    <message>
        <source>Play together</source>
        <translation>两人一起玩</translation>
    </message>
    <message>
        <source>Two players at this computer, with two boards and one goal</source>
        <translation>两个人用这台电脑，各玩各的一边，完成同一个目标</translation>
    </message>
    <message numerus="yes">
        <source>%n more star(s) to get in</source>
        <translation>
            <numerusform>再得 %n 颗星就能进去</numerusform>
        </translation>
    </message>
    <message>
        <source>There are stars left in the stages behind us. Shall we go back for some?</source>
        <translation>走过的关卡里还有星星，我们回去摘几颗吧？</translation>
    </message>
    <message>
        <source>Find a star</source>
        <translation>去摘星星</translation>
    </message>
    <message>
        <source>The end of the scroll</source>
        <translation>画卷的尽头</translation>
    </message>
    <message>
        <source>You made it all the way!</source>
        <translation>你一路闯到了最后！</translation>
    </message>
    <message>
        <source>You were good company. My boat is here whenever you want to sail again.</source>
        <translation>有你作伴真好。想再坐船了，随时来找我。</translation>
    </message>
    <message>
        <source>Look back</source>
        <translation>回头看看</translation>
    </message>
    <message>
        <source>A short lesson</source>
        <translation>一堂小课</translation>
    </message>
    <message>
        <source>Hop in! Let me show you how the pieces move.</source>
        <translation>上船吧！我先教你怎么摆方块。</translation>
    </message>
    <message>
        <source>Let me show you something for the next stage.</source>
        <translation>我教你一招，下一关用得上。</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>接着玩</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>学一学</translation>
    </message>
</context>
<context>
    <name>fangkuai::TabbedPage</name>
    <message>
        <source>Games</source>
        <translation>玩法</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>谜题</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>每日挑战</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>开局定式</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>术语</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>挑战电脑</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>双人对战</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>联机对战</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>排行榜</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>统计分析</translation>
    </message>
    <message>
        <source>Look and sound</source>
        <translation>画面与声音</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Handling</source>
        <translation>手感</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>玩法说明</translation>
    </message>
    <message>
        <source>‹ Back</source>
        <translation>‹ 返回</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>各回合</translation>
    </message>
    <message>
        <source>Custom game</source>
        <translation>自定义游戏</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Journey</source>
        <translation>闯关</translation>
    </message>
    <message>
        <source>Album</source>
        <translation>印章册</translation>
    </message>
    <message>
        <source>Perfect clears</source>
        <translation>全消率</translation>
    </message>
</context>
<context>
    <name>fangkuai::TempoPanel</name>
    <message>
        <source>Splits</source>
        <translation>分段</translation>
    </message>
    <message>
        <source>Hesitations</source>
        <translation>犹豫</translation>
    </message>
    <message>
        <source>Finesse</source>
        <translation>多余按键</translation>
    </message>
    <message>
        <source>Where the time went</source>
        <translation>时间花在哪里</translation>
    </message>
    <message>
        <source>Enough</source>
        <translation>这样就够</translation>
    </message>
    <message>
        <source>You pressed</source>
        <translation>你按了</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>用时（秒）</translation>
    </message>
    <message>
        <source>Next best</source>
        <translation>第二名</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>纪录</translation>
    </message>
    <message>
        <source>Overall</source>
        <translation>累计差距</translation>
    </message>
    <message>
        <source>This game ended before its first split.</source>
        <translation>这一局还没打完第一段就结束了。</translation>
    </message>
    <message>
        <source>There is no other finished game to compare with yet.</source>
        <translation>还没有别的成绩可以比较。</translation>
    </message>
    <message>
        <source>This is your best game. Here it is beside the next best.</source>
        <translation>这一局就是你的纪录，下面和第二名比较。</translation>
    </message>
    <message>
        <source>Beside your best game. A minus means that you were ahead.</source>
        <translation>和你的纪录比较，负数表示领先。</translation>
    </message>
    <message>
        <source>Piece</source>
        <translation>第几块</translation>
    </message>
    <message>
        <source>At</source>
        <translation>时刻</translation>
    </message>
    <message>
        <source>A piece usually took %1 s, and none took much longer.</source>
        <translation>每块一般用 %1 秒，没有哪一块特别慢。</translation>
    </message>
    <message>
        <source>A piece usually took %1 s. Hesitating cost you %2 s in all.</source>
        <translation>每块一般用 %1 秒，犹豫一共多花了 %2 秒。</translation>
    </message>
    <message>
        <source>Extra keys</source>
        <translation>多按次数</translation>
    </message>
    <message>
        <source>No piece took more keys than it needed.</source>
        <translation>没有哪一块多按了键。</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n piece(s) took more keys than needed.</source>
        <translation>
            <numerusform>%n 块里有 %1 块多按了键。</numerusform>
        </translation>
    </message>
    <message>
        <source>These are the first %1.</source>
        <translation>这里只列出前 %1 块。</translation>
    </message>
</context>
<context>
    <name>fangkuai::Timeline</name>
    <message>
        <source>Piece %1: %2</source>
        <translation>第 %1 块：%2</translation>
    </message>
    <message>
        <source>Piece %1 took %2 s</source>
        <translation>第 %1 块用了 %2 秒</translation>
    </message>
    <message>
        <source>Outlook: %1 of 100</source>
        <translation>局面分：%1（满分 100）</translation>
    </message>
</context>
<context>
    <name>fangkuai::TrainingPanel</name>
    <message>
        <source>%1 (%2)</source>
        <comment>a button and its key</comment>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>fangkuai::VariationStepper</name>
    <message>
        <source>Previous step</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Previous step (←)</source>
        <translation>上一步（←）</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Next step (→)</source>
        <translation>下一步（→）</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
</context>
<context>
    <name>fangkuai::VerdictPanel</name>
    <message>
        <source>Progress of the review</source>
        <translation>点评进度</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>去上课</translation>
    </message>
    <message>
        <source>Learn from your mistakes</source>
        <translation>从失误中学习</translation>
    </message>
    <message>
        <source>The coach found nothing to correct.</source>
        <translation>教练没有挑出毛病。</translation>
    </message>
    <message>
        <source>This game has no moves to judge.</source>
        <translation>这一局没有可以点评的落子。</translation>
    </message>
    <message>
        <source>From 0 to 100: how close your moves came to those of a strong player.</source>
        <translation>0 到 100 分：你的摆放和高手有多接近。</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>摆放评分</translation>
    </message>
    <message>
        <source>What went well</source>
        <translation>做得好的地方</translation>
    </message>
    <message>
        <source>Try each one again with the answer hidden, except slips of the finger (L)</source>
        <translation>先不看答案，把每一步重试一遍，手滑的不算（L）</translation>
    </message>
    <message>
        <source>No single moment stands out.</source>
        <translation>没有哪一步是决定性的。</translation>
    </message>
</context>
<context>
    <name>fangkuai::ViewerPage</name>
    <message>
        <source>Time in the replay</source>
        <translation>回放进度</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Previous piece</source>
        <translation>上一块</translation>
    </message>
    <message>
        <source>Previous piece (←)</source>
        <translation>上一块（←）</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Next piece</source>
        <translation>下一块</translation>
    </message>
    <message>
        <source>Next piece (→)</source>
        <translation>下一块（→）</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Speed (↑ ↓)</source>
        <translation>速度（↑ ↓）</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>从这里接着玩</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Ask the coach</source>
        <translation>请教练点评</translation>
    </message>
    <message>
        <source>Copy as fumen</source>
        <translation>复制为 fumen</translation>
    </message>
    <message>
        <source>The whole game as a board code, with a page for each piece. Ctrl+C</source>
        <translation>把整局复制成局面代码（fumen），每块一页。Ctrl+C</translation>
    </message>
    <message numerus="yes">
        <source>Copied the first %n piece(s). A fumen has no room for more.</source>
        <translation>
            <numerusform>已复制前 %n 块，局面代码装不下更多了。</numerusform>
        </translation>
    </message>
    <message>
        <source>Other player</source>
        <translation>换看对方</translation>
    </message>
    <message>
        <source>Watch and review the other player (S)</source>
        <translation>观看并点评另一位玩家（S）</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>做动图</translation>
    </message>
    <message>
        <source>Save a part as a GIF, to share in a chat (C)</source>
        <translation>把一段存成 GIF，可以发到聊天里（C）</translation>
    </message>
</context>
<context>
    <name>fangkuai::WarmUpPage</name>
    <message>
        <source>‹ Back</source>
        <translation>‹ 返回</translation>
    </message>
    <message>
        <source>Try your keys</source>
        <translation>先试试按键</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Ready!</source>
        <translation>准备好了！</translation>
    </message>
    <message>
        <source>Move and turn the piece.
Drop it with %1 when you are ready.</source>
        <translation>移一移，转一转。
准备好了就按“%1”。</translation>
    </message>
</context>
<context>
    <name>std</name>
    <message>
        <source>&quot;%1&quot; must be one of %2.</source>
        <translation>“%1”必须是 %2 之一。</translation>
    </message>
</context>
<context>
    <name>ttr::Check</name>
    <message>
        <source>The file has no statistics for it, so it cannot be checked.</source>
        <translation>文件里没有这一局的统计，所以无法核对。</translation>
    </message>
    <message>
        <source>Played again, it comes out differently: %1 is %2, where the file has %3.</source>
        <translation>重新演算的结果不一样：%1 是 %2，而文件里是 %3。</translation>
    </message>
    <message>
        <source>Played again, it has another board than the file shows.</source>
        <translation>重新演算得到的场地和文件里的不一样。</translation>
    </message>
    <message>
        <source>Played again, it has other pieces than the file shows.</source>
        <translation>重新演算得到的方块和文件里的不一样。</translation>
    </message>
</context>
<context>
    <name>ttr::EventPlayer</name>
    <message>
        <source>With it, the file has more pieces than Fangkuai reads.</source>
        <translation>算上这一局，文件里的块数超过了能读取的上限。</translation>
    </message>
    <message>
        <source>It is damaged: near frame %1, &quot;%2&quot; is out of range.</source>
        <translation>这一局已损坏：第 %1 帧附近的“%2”超出了范围。</translation>
    </message>
</context>
<context>
    <name>ttr::File</name>
    <message>
        <source>The file has more than the %L1 events that Fangkuai reads.</source>
        <translation>文件里的事件太多：最多能读取 %L1 个。</translation>
    </message>
    <message>
        <source>The file is cut short or damaged: %1, near byte %2.</source>
        <translation>文件不完整或已损坏：%1，在第 %2 字节附近。</translation>
    </message>
    <message>
        <source>This is not a replay: the file has no game in it, or a round without players.</source>
        <translation>这不是回放：文件里没有对局，或者有的回合没有玩家。</translation>
    </message>
    <message>
        <source>The file has more than the %L1 games that Fangkuai reads.</source>
        <translation>文件里的对局太多：最多能读取 %L1 局。</translation>
    </message>
    <message>
        <source>Together, the file&apos;s games last longer than the %1 hours that Fangkuai reads.</source>
        <translation>文件里的对局太长：加起来最多能读取 %1 小时。</translation>
    </message>
</context>
<context>
    <name>ttr::Options</name>
    <message>
        <source>It was played with the option %1 set to %2, which Fangkuai does not cover.</source>
        <translation>这一局的选项 %1 设成了 %2，方块不支持这种设置。</translation>
    </message>
    <message>
        <source>Its option %1 is missing.</source>
        <translation>这一局缺少选项 %1。</translation>
    </message>
    <message>
        <source>Its board is %1 × %2, and Fangkuai covers only 10 × 20.</source>
        <translation>这一局的场地是 %1 × %2，而方块只支持 10 × 20。</translation>
    </message>
    <message>
        <source>It is a game of Quick Play, whose rules Fangkuai does not cover.</source>
        <translation>这一局是 Quick Play，方块不支持它的规则。</translation>
    </message>
</context>
</TS>
