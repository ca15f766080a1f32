autocmd BufNewFile,BufRead *.sf setfiletype snailfish
