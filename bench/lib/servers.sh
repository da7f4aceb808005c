# What the benchmarks that start servers share. SPYGLASS names another binary to measure in place of
# build/spyglass. The servers are stopped, and $scratch is removed, when the script ends.
source "$(dirname "${BASH_SOURCE[0]}")/../../scripts/lib/setup.sh"
export LC_NUMERIC=C

[[ -n ${SPYGLASS:-} ]] || build_program
spyglass=${SPYGLASS:-$root/build/spyglass}
declare -A pid url
scratch=$(mktemp -d)
trap 'stop_all; rm -r "$scratch"' EXIT

stop_all() {
    kill "${pid[@]}" 2>/dev/null || true
    wait
    pid=()
}

# printed NAME PREFIX
# Waits for the server to print a line with that prefix, and prints the rest of it.
printed() {
    until grep -q "^$2" "$scratch/$1"; do
        kill -0 "${pid[$1]}" 2>/dev/null || { cat "$scratch/$1" >&2 && exit 1; }
        sleep 0.05
    done
    sed -n "s/^$2//p" "$scratch/$1"
}

# start NAME COMMAND...
start() {
    : >"$scratch/$1"
    "${@:2}" >>"$scratch/$1" 2>&1 &
    pid[$1]=$!
    url[$1]=$(printed "$1" 'listening on ')
}
