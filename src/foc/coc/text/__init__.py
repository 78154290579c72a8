"""Reading stat blocks from a document, in five passes that each take linear time. `blocks` runs them.

1. `lines` makes plain lines of it, with `columns`, `markup`, `spreadsheets` and `scans`.
2. `tokens` picks out the characteristics: beside their labels (`runs`), under them (`grids`) or in a table of whole
   characters (`rosters`). Tables of skills and weapons are read here too (`tables`), while their cells are known.
3. `cores` groups those into blocks. Each gets its name from `headings`, its characters from `members` and `forms`,
   and its end from `extent`, which passes over a page's `furniture`.
4. `body` reads the rest by its `sections`, once `stacks` and `unwrap` have given each entry a line: `ratings` in all
   their `wordings`, `sentences`, `spells` and `losses`.
5. `figures` checks that none was lost.
"""
