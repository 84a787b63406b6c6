# Makes one Markdown table of xprobe's results: a column for each file, headed by the file's name.

FNR == 1 {
    program = FILENAME
    sub(".*/", "", program)
    programs[++count] = program
}

{ figure[program, $1] = $2 }

function row(title, name, format, target,    i) {
    printf "| %s |", title
    for (i = 1; i <= count; ++i)
        printf " " format " |", figure[programs[i], name]
    print " " target " |"
}

function verdict(holds) {
    return holds ? "met" : "**missed**"
}

function measured(program, name) {
    return (program, name) in figure
}

function timesBare(name, limit,    ratio) {
    if (!measured(ours, name) || !measured(bare, name))
        return "at most " limit " × bare | not measured"
    ratio = figure[ours, name] / figure[bare, name]
    return sprintf("at most %s × bare | %.2f ×, %s", limit, ratio, verdict(ratio <= limit))
}

function below(rival, name,    ratio) {
    if (!measured(ours, name) || !measured(rival, name))
        return "below " rival " | not measured"
    ratio = figure[ours, name] / figure[rival, name]
    return sprintf("below %s | %.2f ×, %s", rival, ratio, verdict(ratio < 1))
}

function atMost(name, limit) {
    return "at most " limit " | " (measured(ours, name) ? verdict(figure[ours, name] <= limit) : "not measured")
}

END {
    bare = "bare Qt window"
    ours = "Fangkuai"
    for (i = 1; i <= count; ++i) {
        header = header " " programs[i] " |"
        rule = rule "--:|"
    }
    print "| |" header " target | result |"
    print "|---|" rule "---|---|"
    row("key to pixel", "latency_ms", "%.2f ms", timesBare("latency_ms", 1.3))
    row("launch to first picture", "launch_ms", "%.0f ms", timesBare("launch_ms", 1.3))
    row("memory in play", "memory_mib", "%.1f MiB", timesBare("memory_mib", 1.6))
    row("CPU while tapping", "cpu_percent", "%.2f %%", below("KBlocks", "cpu_percent"))
    row("wake-ups a second, paused", "paused_wakeups", "%.1f", atMost("paused_wakeups", 1))
    row("wake-ups a second, paused and not active", "inactive_wakeups", "%.1f", atMost("inactive_wakeups", 0))
}
