# The report of bench/compare. Each line is one run: the program, the contestant, and the
# microseconds elapsed and of CPU. `clock` says which of the two counts.

$1 != "empty" && !($1 in isProgram) { isProgram[$1]; programs[++programCount] = $1 }
!($2 in isContestant) { isContestant[$2]; contestants[++columns] = $2 }

{
    ms = (clock == "CPU" ? $4 : $3) / 1000
    if (!(($1, $2) in best) || ms < best[$1, $2]) best[$1, $2] = ms
}

# Less than a millisecond is lost in the noise of start-up, and would swamp a geometric mean.
function withoutStartup(program, contestant,    ms) {
    if (!((program, contestant) in best)) return 0
    ms = best[program, contestant] - best["empty", contestant]
    return ms < 1 ? 1 : ms
}

function row(label, times,    c) {
    printf "%-26s %9.1f", label, times[1]
    for (c = 2; c <= columns; c++) {
        if (times[c] == 0) printf " %16s", "-"
        else printf " %8.1f (%5.2f)", times[c], times[1] / times[c]
    }
    print ""
}

# A contestant that lacks one of the programs has no mean.
function meanRow(label, pattern,    p, c, count, logs, means, ms, lacks) {
    for (p = 1; p <= programCount; p++) {
        if (programs[p] !~ pattern) continue
        count++
        for (c = 1; c <= columns; c++) {
            ms = withoutStartup(programs[p], contestants[c])
            if (ms == 0) lacks[c] = 1
            else logs[c] += log(ms)
        }
    }
    if (count == 0) return
    for (c = 1; c <= columns; c++) means[c] = lacks[c] ? 0 : exp(logs[c] / count)
    row(sprintf(label, count), means)
}

END {
    printf "%-26s %9s", "program", contestants[1]
    for (c = 2; c <= columns; c++) printf " %16s", contestants[c]
    print ""
    for (p = 1; p <= programCount; p++) {
        for (c = 1; c <= columns; c++) times[c] = withoutStartup(programs[p], contestants[c])
        row(programs[p], times)
    }
    print ""
    meanRow("geometric mean, all %d", "^")
    meanRow("geometric mean, %d in Lua", "^([^r]|r[^e])")
    meanRow("geometric mean, %d large", "^large-")
    meanRow("geometric mean, %d real", "^real-")
}
