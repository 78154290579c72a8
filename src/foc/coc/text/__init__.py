"""Reading stat blocks from text, in four passes that each take linear time.

`lines` normalises; `runs` and `grids` tokenise the characteristics; `cores`, `headings` and `extent`
find where each block starts and ends; `body` and `blocks` assign what it holds to its characters.
"""
