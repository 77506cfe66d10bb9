# Compares three outputs of the frames benchmark, for scripts/check-frames: the release's, Medium's and Low's.

BEGIN {
    RELEASE = 1; MEDIUM = 2; LOW = 3
    MOST_OF_RELEASE = 1.25
    LEAST_OF_LOW = 2
    REFRESH = 1000 / 60
}

FNR == 1 { file++ }

# A row's name takes 24 columns. Then come the mean and the worst of the window's thread, and of that with the driver.
/running|panning|building|changing level/ {
    row = substr($0, 1, 24)
    split(substr($0, 25), ms)
    own[file, row] = ms[1]; own_worst[file, row] = ms[2]; whole[file, row] = ms[3]; whole_worst[file, row] = ms[4]
    if (file == RELEASE) rows[++count] = row
}

function compare(label, old, medium, low, old_own, medium_own, faults) {
    if (medium > MOST_OF_RELEASE * old) faults = faults "  Medium is too slow."
    printf "%-24s%8.1f%8.1f%8.1f%9.2f%8.2f%10.1f%8.1f%9.2f%s\n", label, old, medium, low, medium / old, medium / low,
        old_own, medium_own, medium_own / old_own, faults
    failed += faults != ""
}

END {
    printf "\n%-24s%41s%27s\n", name, "with the driver, processor ms", "the window's thread"
    printf "%-24s%8s%8s%8s%9s%8s%10s%8s%9s\n", "", "release", "Medium", "Low", "M/rel.", "M/Low", "release", "Medium", "M/rel."
    for (i = 1; i <= count; i++) {
        row = rows[i]
        if (!((MEDIUM, row) in whole && (LOW, row) in whole)) {
            print row "  It was not timed."
            failed++
            continue
        }
        compare(row, whole[RELEASE, row], whole[MEDIUM, row], whole[LOW, row], own[RELEASE, row], own[MEDIUM, row],
            whole[MEDIUM, row] < LEAST_OF_LOW * whole[LOW, row] ? "  Low is too slow." : "")
        if (row ~ /changing level/)
            compare("  its worst frame", whole_worst[RELEASE, row], whole_worst[MEDIUM, row], whole_worst[LOW, row],
                own_worst[RELEASE, row], own_worst[MEDIUM, row], own_worst[MEDIUM, row] > REFRESH ? "  It stalls the window." : "")
    }
    exit failed > 0 || count == 0
}
