# Bash completion for spyglass. It reads the commands and options from --help, so it lists none.
_spyglass() {
    local word=${COMP_WORDS[COMP_CWORD]} command=("$1") each
    _spyglass_commands() { "${command[@]}" --help | sed -n '/^Subcommands:/,$s/^  \([a-z]\+\) .*/\1/p'; }

    for each in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        [[ $each == [a-z]* ]] && _spyglass_commands | grep -qxF -e "$each" && command+=("$each")
    done
    if [[ ${COMP_WORDS[COMP_CWORD - 1]} =~ ^(-p|--pid)$ ]]; then
        each=$("$1" ps 2>/dev/null | grep -oE '^ *[0-9]+')
    elif [[ $word == -* ]]; then
        each=$("${command[@]}" --help | sed -n 's/^  \(-.,\)\?\(--[a-z0-9-]\+\).*/\2/p')
    else
        each=$(_spyglass_commands)
    fi
    mapfile -t COMPREPLY < <(compgen -W "$each" -- "$word")
}
complete -o default -F _spyglass spyglass
