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

# The bare window is measured afresh in turn with each program.
function ratioRow(title, name, format, target,    i, own, bare) {
    printf "| %s |", title
    for (i = 1; i <= count; ++i) {
        own = figure[programs[i], name]
        bare = figure[programs[i], "bare_" name]
        printf " %.2f × (" format " to " format ") |", own / bare, own, bare
    }
    print " " target " |"
}

function verdict(holds) {
    return holds ? "met" : "**missed**"
}

function measured(program, name) {
    return (program, name) in figure
}

function timesBare(program, name, limit) {
    if (!measured(program, name))
        return "at most " limit " × | not measured"
    return "at most " limit " × | " verdict(figure[program, name] <= limit * figure[program, "bare_" name])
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
    ours = "Fangkuai"
    for (i = 1; i <= count; ++i) {
        header = header " " programs[i] " |"
        rule = rule "--:|"
    }
    print "| |" header " target | result |"
    print "|---|" rule "---|---|"
    ratioRow("key to pixel, ms", "latency_ms", "%.2f", timesBare(ours, "latency_ms", 1.2))
    ratioRow("launch to first picture, ms", "launch_ms", "%.0f", timesBare(ours, "launch_ms", 1.2))
    printf "| launch to the home page |"
    for (i = 1; i <= count; ++i)
        printf " |"
    print " " timesBare("home page", "launch_ms", 1.25) " |"
    ratioRow("memory in play, MiB", "memory_mib", "%.1f", timesBare(ours, "memory_mib", 1.45))
    row("CPU while tapping", "cpu_percent", "%.2f %%", below("KBlocks", "cpu_percent"))
    row("wake-ups a second, paused", "paused_wakeups", "%.1f", atMost("paused_wakeups", 1))
    row("wake-ups a second, paused and not active", "inactive_wakeups", "%.1f", atMost("inactive_wakeups", 0))
}
