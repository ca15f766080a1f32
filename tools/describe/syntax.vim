" Vim syntax for snailfish scripts. The build appends the keywords and the built-ins.
if exists('b:current_syntax')
  finish
endif
let b:current_syntax = 'snailfish'

syntax match snailfishNumber /\<\d\+\>/
syntax match snailfishComment /#.*/ contains=@Spell
syntax match snailfishEscape /\\[nrt"\\]/ contained
syntax region snailfishString start=/"/ skip=/\\./ end=/"/ oneline contains=snailfishEscape

highlight default link snailfishNumber Number
highlight default link snailfishComment Comment
highlight default link snailfishEscape SpecialChar
highlight default link snailfishString String
highlight default link snailfishBuiltin Function
highlight default link snailfishKeyword Statement

