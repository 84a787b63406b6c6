<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!--
The strings of Qt's own that the programs can show. Qt's catalogs are under the GPL, so copy nothing from them.
lupdate does not maintain this file. A string that Qt's releases spell differently has an entry for each spelling.
Keys that a Chinese keyboard labels in English, such as Ctrl, Esc and Tab, keep those names.
-->
<TS version="2.1" language="zh_CN">
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>Drive</source>
        <translation>磁盘</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>File Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>快捷方式</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>不明</translation>
    </message>
</context>
<context>
    <name>QAbstractSpinBox</name>
    <message>
        <source>&amp;Select All</source>
        <translation>全选(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Step up</source>
        <translation>调大(&amp;U)</translation>
    </message>
    <message>
        <source>Step &amp;down</source>
        <translation>调小(&amp;D)</translation>
    </message>
</context>
<context>
    <name>QAccessibleActionInterface</name>
    <message>
        <source>Press</source>
        <translation>按下</translation>
    </message>
    <message>
        <source>Increase</source>
        <translation>调大</translation>
    </message>
    <message>
        <source>Decrease</source>
        <translation>调小</translation>
    </message>
    <message>
        <source>ShowMenu</source>
        <translation>打开菜单</translation>
    </message>
    <message>
        <source>Show Menu</source>
        <translation>打开菜单</translation>
    </message>
    <message>
        <source>SetFocus</source>
        <translation>移到这里</translation>
    </message>
    <message>
        <source>Set Focus</source>
        <translation>移到这里</translation>
    </message>
    <message>
        <source>Toggle</source>
        <translation>切换</translation>
    </message>
    <message>
        <source>Scroll Left</source>
        <translation>往左滚动</translation>
    </message>
    <message>
        <source>Scroll Right</source>
        <translation>往右滚动</translation>
    </message>
    <message>
        <source>Scroll Up</source>
        <translation>往上滚动</translation>
    </message>
    <message>
        <source>Scroll Down</source>
        <translation>往下滚动</translation>
    </message>
    <message>
        <source>Previous Page</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Next Page</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>Triggers the action</source>
        <translation>执行这项操作</translation>
    </message>
    <message>
        <source>Increase the value</source>
        <translation>把数值调大</translation>
    </message>
    <message>
        <source>Decrease the value</source>
        <translation>把数值调小</translation>
    </message>
    <message>
        <source>Shows the menu</source>
        <translation>打开它的菜单</translation>
    </message>
    <message>
        <source>Sets the focus</source>
        <translation>把焦点移到这里</translation>
    </message>
    <message>
        <source>Toggles the state</source>
        <translation>在开和关之间切换</translation>
    </message>
    <message>
        <source>Scrolls to the left</source>
        <translation>把内容往左滚动</translation>
    </message>
    <message>
        <source>Scrolls to the right</source>
        <translation>把内容往右滚动</translation>
    </message>
    <message>
        <source>Scrolls up</source>
        <translation>把内容往上滚动</translation>
    </message>
    <message>
        <source>Scrolls down</source>
        <translation>把内容往下滚动</translation>
    </message>
    <message>
        <source>Goes back a page</source>
        <translation>翻到上一页</translation>
    </message>
    <message>
        <source>Goes to the next page</source>
        <translation>翻到下一页</translation>
    </message>
</context>
<context>
    <name>QComboBox</name>
    <message>
        <source>Open the combo box selection popup</source>
        <translation>展开可选的项目</translation>
    </message>
</context>
<context>
    <name>QCommandLineParser</name>
    <message>
        <source>Unknown option &apos;%1&apos;.</source>
        <translation>没有“%1”这个选项。</translation>
    </message>
    <message>
        <source>Unknown options: %1.</source>
        <translation>没有这些选项：%1。</translation>
    </message>
    <message>
        <source>Missing value after &apos;%1&apos;.</source>
        <translation>“%1”后面要跟一个值。</translation>
    </message>
    <message>
        <source>Unexpected value after &apos;%1&apos;.</source>
        <translation>“%1”后面不能跟值。</translation>
    </message>
    <message>
        <source>[options]</source>
        <translation>[选项]</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>用法：%1</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>选项：</translation>
    </message>
    <message>
        <source>Arguments:</source>
        <translation>参数：</translation>
    </message>
</context>
<context>
    <name>QDialogButtonBox</name>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
</context>
<context>
    <name>QFile</name>
    <message>
        <source>Destination file is the same file.</source>
        <translation>新旧文件是同一个</translation>
    </message>
    <message>
        <source>Source file does not exist.</source>
        <translation>原文件不存在</translation>
    </message>
    <message>
        <source>Destination file exists</source>
        <translation>已经有同名的文件</translation>
    </message>
    <message>
        <source>Error while renaming: %1</source>
        <translation>改名失败：%1</translation>
    </message>
    <message>
        <source>Unable to restore from %1: %2</source>
        <translation>没能从 %1 恢复：%2</translation>
    </message>
    <message>
        <source>Cannot remove source file</source>
        <translation>删不掉原文件</translation>
    </message>
    <message>
        <source>Cannot open destination file: %1</source>
        <translation>打不开新文件：%1</translation>
    </message>
    <message>
        <source>Cannot open %1 for input</source>
        <translation>读不了 %1</translation>
    </message>
    <message>
        <source>Cannot open for output: %1</source>
        <translation>无法写入：%1</translation>
    </message>
    <message>
        <source>Failure to write block: %1</source>
        <translation>写到一半失败了：%1</translation>
    </message>
    <message>
        <source>Cannot create %1 for output: %2</source>
        <translation>建不了 %1：%2</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>Look in:</source>
        <translation>位置：</translation>
    </message>
    <message>
        <source>&amp;Look in:</source>
        <translation>位置(&amp;L)：</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>回到刚才的文件夹</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>前进</translation>
    </message>
    <message>
        <source>Go forward</source>
        <translation>回到后退之前的文件夹</translation>
    </message>
    <message>
        <source>Parent Directory</source>
        <translation>上一级</translation>
    </message>
    <message>
        <source>Go to the parent directory</source>
        <translation>打开上一级文件夹</translation>
    </message>
    <message>
        <source>Create New Folder</source>
        <translation>新建文件夹</translation>
    </message>
    <message>
        <source>Create a New Folder</source>
        <translation>在这里新建一个文件夹</translation>
    </message>
    <message>
        <source>List View</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>Change to list view mode</source>
        <translation>只列出名称</translation>
    </message>
    <message>
        <source>Detail View</source>
        <translation>详细信息</translation>
    </message>
    <message>
        <source>Change to detail view mode</source>
        <translation>列出名称、大小、类型和时间</translation>
    </message>
    <message>
        <source>Sidebar</source>
        <translation>侧栏</translation>
    </message>
    <message>
        <source>List of places and bookmarks</source>
        <translation>常用的位置和书签</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Files of type:</source>
        <translation>类型：</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>类型(&amp;T)：</translation>
    </message>
    <message>
        <source>All Files (*)</source>
        <translation>全部文件 (*)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>全部文件 (*)</translation>
    </message>
    <message>
        <source>Find Directory</source>
        <translation>选择文件夹</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>Directory:</source>
        <translation>文件夹：</translation>
    </message>
    <message>
        <source>Directories</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>File &amp;name:</source>
        <translation>文件名(&amp;N)：</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>打开(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Choose</source>
        <translation>选择(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Show </source>
        <translation>显示</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>改名(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Show &amp;hidden files</source>
        <translation>显示隐藏的文件(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;New Folder</source>
        <translation>新建文件夹(&amp;N)</translation>
    </message>
    <message>
        <source>%1
Directory not found.
Please verify the correct directory name was given.</source>
        <translation>%1
找不到这个文件夹。
请看看名字有没有写错。</translation>
    </message>
    <message>
        <source>%1 already exists.
Do you want to replace it?</source>
        <translation>已经有 %1 了。
要替换它吗？</translation>
    </message>
    <message>
        <source>%1
File not found.
Please verify the correct file name was given.</source>
        <translation>%1
找不到这个文件。
请看看名字有没有写错。</translation>
    </message>
    <message>
        <source>New Folder</source>
        <translation>新文件夹</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is write protected.
Do you want to delete it anyway?</source>
        <translation>“%1”是只读的。
还是要删除吗？</translation>
    </message>
    <message>
        <source>Are you sure you want to delete &apos;%1&apos;?</source>
        <translation>要删除“%1”吗？</translation>
    </message>
    <message>
        <source>Could not delete directory.</source>
        <translation>删不掉这个文件夹。</translation>
    </message>
    <message>
        <source>Recent Places</source>
        <translation>最近用过的位置</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>从侧栏移走</translation>
    </message>
</context>
<context>
    <name>QFileSystemModel</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Date Modified</source>
        <translation>修改时间</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>这台电脑</translation>
    </message>
    <message>
        <source>My Computer</source>
        <translation>这台电脑</translation>
    </message>
</context>
<context>
    <name>QGnomeTheme</name>
    <message>
        <source>&amp;OK</source>
        <translation>确定(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>取消(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>Close without Saving</source>
        <translation>不保存就关闭</translation>
    </message>
</context>
<context>
    <name>QIODevice</name>
    <message>
        <source>Unknown error</source>
        <translation>原因不明</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>没有权限</translation>
    </message>
    <message>
        <source>Too many open files</source>
        <translation>同时打开的文件太多</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>找不到这个文件或文件夹</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>磁盘已满</translation>
    </message>
    <message>
        <source>file to open is a directory</source>
        <translation>这是文件夹，不是文件</translation>
    </message>
</context>
<context>
    <name>QImageWriter</name>
    <message>
        <source>Unknown error</source>
        <translation>原因不明</translation>
    </message>
    <message>
        <source>Cannot open device for writing: %1</source>
        <translation>无法写入：%1</translation>
    </message>
    <message>
        <source>Device not writable</source>
        <translation>无法写入</translation>
    </message>
    <message>
        <source>Unsupported image format</source>
        <translation>不能存成这种图片格式</translation>
    </message>
    <message>
        <source>Image is empty</source>
        <translation>图片是空的</translation>
    </message>
</context>
<context>
    <name>QJsonParseError</name>
    <message>
        <source>unterminated object</source>
        <translation>对象缺少结尾的花括号</translation>
    </message>
    <message>
        <source>missing name separator</source>
        <translation>键后面缺少冒号</translation>
    </message>
    <message>
        <source>unterminated array</source>
        <translation>列表缺少结尾的方括号</translation>
    </message>
    <message>
        <source>missing value separator</source>
        <translation>两个值之间缺少逗号</translation>
    </message>
    <message>
        <source>illegal value</source>
        <translation>值写得不对</translation>
    </message>
    <message>
        <source>invalid termination by number</source>
        <translation>在数字处意外结束</translation>
    </message>
    <message>
        <source>illegal number</source>
        <translation>数字写得不对</translation>
    </message>
    <message>
        <source>invalid escape sequence</source>
        <translation>反斜杠后面的转义写得不对</translation>
    </message>
    <message>
        <source>invalid UTF8 string</source>
        <translation>字符串不是 UTF-8 编码</translation>
    </message>
    <message>
        <source>unterminated string</source>
        <translation>字符串缺少结尾的引号</translation>
    </message>
    <message>
        <source>object is missing after a comma</source>
        <translation>逗号后面没有内容</translation>
    </message>
    <message>
        <source>too deeply nested document</source>
        <translation>嵌套的层数太多</translation>
    </message>
    <message>
        <source>too large document</source>
        <translation>内容太长</translation>
    </message>
    <message>
        <source>garbage at the end of the document</source>
        <translation>结尾有多余的内容</translation>
    </message>
</context>
<context>
    <name>QLineEdit</name>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>全选</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save All</source>
        <translation>全部保存</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>是(&amp;Y)</translation>
    </message>
    <message>
        <source>Yes to &amp;All</source>
        <translation>全都是(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>否(&amp;N)</translation>
    </message>
    <message>
        <source>N&amp;o to All</source>
        <translation>全都不(&amp;O)</translation>
    </message>
    <message>
        <source>Abort</source>
        <translation>中止</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>不保存</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>帮助</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>恢复默认</translation>
    </message>
</context>
<context>
    <name>QSaveFile</name>
    <message>
        <source>Existing file %1 is not writable</source>
        <translation>已有的文件 %1 不能改写</translation>
    </message>
    <message>
        <source>Filename refers to a directory</source>
        <translation>这是文件夹，不是文件</translation>
    </message>
    <message>
        <source>Writing canceled by application</source>
        <translation>写入已取消</translation>
    </message>
</context>
<context>
    <name>QScrollBar</name>
    <message>
        <source>Scroll here</source>
        <translation>滚动到这里</translation>
    </message>
    <message>
        <source>Left edge</source>
        <translation>最左边</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>最上面</translation>
    </message>
    <message>
        <source>Right edge</source>
        <translation>最右边</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>最下面</translation>
    </message>
    <message>
        <source>Page left</source>
        <translation>往左一页</translation>
    </message>
    <message>
        <source>Page up</source>
        <translation>往上一页</translation>
    </message>
    <message>
        <source>Page right</source>
        <translation>往右一页</translation>
    </message>
    <message>
        <source>Page down</source>
        <translation>往下一页</translation>
    </message>
    <message>
        <source>Scroll left</source>
        <translation>往左滚动</translation>
    </message>
    <message>
        <source>Scroll up</source>
        <translation>往上滚动</translation>
    </message>
    <message>
        <source>Scroll right</source>
        <translation>往右滚动</translation>
    </message>
    <message>
        <source>Scroll down</source>
        <translation>往下滚动</translation>
    </message>
</context>
<context>
    <name>QShortcut</name>
    <message>
        <source>Space</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>退格</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>回车</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单键</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>帮助键</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退键</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>前进键</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止键</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>刷新键</translation>
    </message>
    <message>
        <source>Volume Down</source>
        <translation>音量减</translation>
    </message>
    <message>
        <source>Volume Mute</source>
        <translation>静音键</translation>
    </message>
    <message>
        <source>Volume Up</source>
        <translation>音量加</translation>
    </message>
    <message>
        <source>Media Play</source>
        <translation>播放键</translation>
    </message>
    <message>
        <source>Media Stop</source>
        <translation>停止播放键</translation>
    </message>
    <message>
        <source>Media Previous</source>
        <translation>上一曲</translation>
    </message>
    <message>
        <source>Media Next</source>
        <translation>下一曲</translation>
    </message>
    <message>
        <source>Media Pause</source>
        <translation>暂停播放键</translation>
    </message>
    <message>
        <source>Toggle Media Play/Pause</source>
        <translation>播放/暂停键</translation>
    </message>
    <message>
        <source>Home Page</source>
        <translation>主页键</translation>
    </message>
    <message>
        <source>Favorites</source>
        <translation>收藏键</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索键</translation>
    </message>
    <message>
        <source>Launch Mail</source>
        <translation>邮件键</translation>
    </message>
    <message>
        <source>Launch Media</source>
        <translation>媒体键</translation>
    </message>
    <message>
        <source>Calculator</source>
        <translation>计算器键</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除键</translation>
    </message>
</context>
<context>
    <name>QSpiAccessibleBridge</name>
    <message>
        <source>title bar</source>
        <translation>标题栏</translation>
    </message>
    <message>
        <source>menu bar</source>
        <translation>菜单栏</translation>
    </message>
    <message>
        <source>scroll bar</source>
        <translation>滚动条</translation>
    </message>
    <message>
        <source>grip</source>
        <translation>拖动柄</translation>
    </message>
    <message>
        <source>alert message</source>
        <translation>提醒</translation>
    </message>
    <message>
        <source>frame</source>
        <translation>窗口</translation>
    </message>
    <message>
        <source>filler</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>popup menu</source>
        <translation>弹出菜单</translation>
    </message>
    <message>
        <source>menu item</source>
        <translation>菜单项</translation>
    </message>
    <message>
        <source>tool tip</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>application</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>document</source>
        <translation>文档</translation>
    </message>
    <message>
        <source>panel</source>
        <translation>面板</translation>
    </message>
    <message>
        <source>chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>dialog</source>
        <translation>对话框</translation>
    </message>
    <message>
        <source>separator</source>
        <translation>分隔线</translation>
    </message>
    <message>
        <source>status bar</source>
        <translation>状态栏</translation>
    </message>
    <message>
        <source>table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>column header</source>
        <translation>列标题</translation>
    </message>
    <message>
        <source>row header</source>
        <translation>行标题</translation>
    </message>
    <message>
        <source>column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>cell</source>
        <translation>单元格</translation>
    </message>
    <message>
        <source>link</source>
        <translation>链接</translation>
    </message>
    <message>
        <source>list</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>list item</source>
        <translation>列表项</translation>
    </message>
    <message>
        <source>tree</source>
        <translation>树形列表</translation>
    </message>
    <message>
        <source>tree item</source>
        <translation>树形列表项</translation>
    </message>
    <message>
        <source>page tab</source>
        <translation>标签页</translation>
    </message>
    <message>
        <source>indicator</source>
        <translation>指示器</translation>
    </message>
    <message>
        <source>graphic</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>label</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文本框</translation>
    </message>
    <message>
        <source>push button</source>
        <translation>按钮</translation>
    </message>
    <message>
        <source>check box</source>
        <translation>勾选框</translation>
    </message>
    <message>
        <source>radio button</source>
        <translation>单选按钮</translation>
    </message>
    <message>
        <source>combo box</source>
        <translation>下拉框</translation>
    </message>
    <message>
        <source>progress bar</source>
        <translation>进度条</translation>
    </message>
    <message>
        <source>slider</source>
        <translation>滑块</translation>
    </message>
    <message>
        <source>spin box</source>
        <translation>数字框</translation>
    </message>
    <message>
        <source>canvas</source>
        <translation>画面</translation>
    </message>
    <message>
        <source>button with drop down</source>
        <translation>下拉按钮</translation>
    </message>
    <message>
        <source>button menu</source>
        <translation>菜单按钮</translation>
    </message>
    <message>
        <source>page tab list</source>
        <translation>标签栏</translation>
    </message>
    <message>
        <source>splitter</source>
        <translation>分隔条</translation>
    </message>
    <message>
        <source>layered pane</source>
        <translation>多页面板</translation>
    </message>
    <message>
        <source>notification</source>
        <translation>通知</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>不明</translation>
    </message>
</context>
<context>
    <name>QTabBar</name>
    <message>
        <source>Scroll Left</source>
        <translation>往左滚动</translation>
    </message>
    <message>
        <source>Scroll Right</source>
        <translation>往右滚动</translation>
    </message>
</context>
<context>
    <name>QUnicodeControlCharacterMenu</name>
    <message>
        <source>Insert Unicode control character</source>
        <translation>插入 Unicode 控制符</translation>
    </message>
    <message>
        <source>LRM Left-to-right mark</source>
        <translation>LRM 标为从左往右</translation>
    </message>
    <message>
        <source>RLM Right-to-left mark</source>
        <translation>RLM 标为从右往左</translation>
    </message>
    <message>
        <source>ZWJ Zero width joiner</source>
        <translation>ZWJ 连写，不占宽度</translation>
    </message>
    <message>
        <source>ZWNJ Zero width non-joiner</source>
        <translation>ZWNJ 不连写，不占宽度</translation>
    </message>
    <message>
        <source>ZWSP Zero width space</source>
        <translation>ZWSP 不占宽度的空格</translation>
    </message>
    <message>
        <source>LRE Start of left-to-right embedding</source>
        <translation>LRE 开始嵌入从左往右的文字</translation>
    </message>
    <message>
        <source>RLE Start of right-to-left embedding</source>
        <translation>RLE 开始嵌入从右往左的文字</translation>
    </message>
    <message>
        <source>LRO Start of left-to-right override</source>
        <translation>LRO 开始强制从左往右</translation>
    </message>
    <message>
        <source>RLO Start of right-to-left override</source>
        <translation>RLO 开始强制从右往左</translation>
    </message>
    <message>
        <source>PDF Pop directional formatting</source>
        <translation>PDF 结束嵌入或强制</translation>
    </message>
    <message>
        <source>LRI Left-to-right isolate</source>
        <translation>LRI 开始隔离，从左往右</translation>
    </message>
    <message>
        <source>RLI Right-to-left isolate</source>
        <translation>RLI 开始隔离，从右往左</translation>
    </message>
    <message>
        <source>FSI First strong isolate</source>
        <translation>FSI 开始隔离，方向随首字</translation>
    </message>
    <message>
        <source>PDI Pop directional isolate</source>
        <translation>PDI 结束隔离</translation>
    </message>
</context>
<context>
    <name>QWidgetTextControl</name>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Copy &amp;Link Location</source>
        <translation>复制链接地址(&amp;L)</translation>
    </message>
</context>
</TS>
