# Bash completion for snailfish. The build appends the three functions that list its words.
# Where this offers nothing, bash offers file names.

# Adds what compgen lists. The bash of macOS has no mapfile.
_snailfish_add() {
    local line
    while IFS= read -r line; do COMPREPLY+=("$line"); done < <(compgen "$@")
}

_snailfish_offer() {
    _snailfish_add -W "$1" -S "${3-}" -- "$2"
}

_snailfish() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
    local word names=() words=()
    COMPREPLY=()

    # Bash splits --name=value into three words.
    if [[ $current == = ]]; then
        current=
    elif [[ $previous == = ]]; then
        previous=${COMP_WORDS[COMP_CWORD - 2]}
    fi

    read -ra words < <(_snailfish_options "${COMP_WORDS[1]}")
    for word in "${words[@]}"; do
        names+=("${word%%=*}")
        if [[ $word == "$previous="*\|* ]]; then
            word=${word#*=}
            _snailfish_offer "${word//|/ }" "$current"
            return
        fi
    done

    if [[ $previous == --set ]]; then
        _snailfish_offer "$(_snailfish_settings)" "$current" =
        compopt -o nospace 2>/dev/null
    elif [[ $current == -* ]]; then
        _snailfish_offer "${names[*]}" "$current"
    elif ((COMP_CWORD == 1)); then
        _snailfish_offer "$(_snailfish_commands)" "$current"
        ((${#COMPREPLY[@]} == 0)) || _snailfish_add -f -- "$current"
    fi
}

complete -o default -F _snailfish snailfish
