# What the scripts share: the Debian 12 packages that each job needs, and how to build.
# Everything here talks on standard error, and leaves standard input and output to the caller.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)

program_packages=(cmake ninja-build pkgconf systemtap-sdt-dev libasmjit-dev libboost1.81-dev libboost-context1.81-dev
    libboost-json1.81-dev libabsl-dev libcli11-dev libedit-dev libfmt-dev libgmp-dev libprotozero-dev
    libre2-dev libsodium-dev libutf8proc-dev libzydis-dev
    libcurl4-openssl-dev libnats-dev libpq-dev libsqlite3-dev libssl-dev tzdata zlib1g-dev)
test_packages=(libgtest-dev libgmock-dev librapidcheck-dev libbenchmark-dev
    binutils bpftrace chromium curl dpkg-dev file gdb git golang-go jq libicu72 libpcre2-8-0 libxml2 openssl
    lcov nats-server neovim wrk)

say() {
    echo "spyglass: $*" >&2
}

# install_missing PACKAGE...
install_missing() {
    # On other systems, CMake names whatever it cannot find.
    command -v dpkg-query >/dev/null || return 0

    local installed package missing=() sudo=()
    installed=$(dpkg-query --show --showformat='${db:Status-Status}:${Package}\n' "$@" 2>/dev/null) ||
        true
    for package in "$@"; do
        [[ $'\n'$installed$'\n' == *$'\n'installed:"$package"$'\n'* ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    if ((EUID != 0)); then
        sudo=(sudo)
        if ! command -v sudo >/dev/null; then
            say "there is no sudo, so run this as root first: apt-get install ${missing[*]}"
            return 1
        fi
    fi
    say "installing ${missing[*]}"
    {
        "${sudo[@]}" apt-get update -qq || say "could not update the package lists; trying the old ones"
        "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
            apt-get install -qq --yes --no-install-recommends "${missing[@]}"
    } >&2 </dev/null
}

# Any Node.js will do. Builds from elsewhere bring their own npm, and conflict with Debian's.
install_node() {
    command -v node >/dev/null || install_missing nodejs
}

# Brings scripts/javascript/node_modules in line with the lock file. These come from npm, since
# Debian 12's ESLint is too old to parse class fields or `?.`.
install_javascript_tools() {
    local folder=$root/scripts/javascript
    local installed=$folder/node_modules/installed-lock.json
    install_node
    {
        flock 9
        cmp --silent "$folder/package-lock.json" "$installed" && return
        command -v npm >/dev/null || install_missing npm
        say "installing ESLint, TypeScript and the editors' clients"
        (cd "$folder" && npm ci --prefer-offline --loglevel=error) >&2 </dev/null
        cp "$folder/package-lock.json" "$installed"
    } 9<"$folder"
}

# is_configured FOLDER
is_configured() {
    [[ -f $1/build.ninja || -f $1/Makefile ]]
}

# configure FOLDER [CMAKE-OPTION...]
# A new folder gets Ninja and, unless CXX names a compiler, Clang 19, which makes the faster VM.
configure() {
    local folder=$1 choices=()
    shift
    if ! is_configured "$folder"; then
        choices=(--fresh -G Ninja)
        if [[ -z ${CXX:-} ]]; then
            install_missing clang-19
            if command -v clang++-19 >/dev/null; then choices+=(-DCMAKE_CXX_COMPILER=clang++-19); fi
        fi
    fi
    cmake -S "$root" -B "$folder" "${choices[@]}" "$@" >&2 </dev/null
}

# build FOLDER [TARGET...]
# Says nothing when there is nothing to do.
build() {
    local folder=$1
    shift
    cmake --build "$folder" --parallel "$(nproc)" --target "${@:-all}" </dev/null 2>&1 |
        sed --unbuffered -E '/Re-checking globbed dir|no work to do|Built target /d' >&2
}

# Brings build/spyglass up to date. Two scripts that start together take turns.
build_program() {
    mkdir -p "$root/build"
    {
        flock 9
        install_missing "${program_packages[@]}"
        is_configured "$root/build" || configure "$root/build"
        build "$root/build" spyglass
    } 9<"$root/build"
}

# run_tests FOLDER [CTEST-OPTION...]
run_tests() {
    ctest --test-dir "$1" --parallel "$(nproc)" --output-on-failure --no-tests=error "${@:2}"
}
