/* A short run pays for each 64 KiB of the program that it touches, so this keeps the code that it seldom needs apart:
   the side commands, many boards, the narrower vector code, and the libraries' locales, paths and number formats. A linker that cannot read it
   does without. */
SECTIONS {
  .text.seldom : {
    */judge/*(.text .text._*) */kit/*(.text .text._*) */trace/*(.text .text._*) */study/*(.text .text._*)
    */trie/*(.text .text._*)
    *(.text._ZN8wordgrid15without_vectors* .text._ZN8wordgrid5Ssse33run*)
    *(.text._ZN8wordgrid11BoardSolver* .text._ZN8wordgrid10write_line*)
    *libstdc++.a:*locale*(.text .text._*) *libstdc++.a:*facets*(.text .text._*)
    *libstdc++.a:*fs_*(.text .text._*) *libstdc++.a:*demangle*(.text .text.*)
    *libc.a:*printf*(.text) *libc.a:*scanf*(.text) *libc.a:*strto*(.text)
    *libc.a:*conv*(.text) *libc.a:*locale*(.text) *libc.a:*time_l*(.text)
  }
} INSERT BEFORE .text;
