"""Reading stat blocks from a document, in five passes that each take linear time.

`lines` normalises; `tables`, `rosters`, `grids` and `runs` tokenise; `cores`, `headings` and `extent` find where each
block starts and ends; `body` and `blocks` assign what it holds to its characters; `figures` checks that none was lost.
"""
