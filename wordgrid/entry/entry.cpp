#include "wordgrid/entry/entry.h"

#include "wordgrid/entry/odd_lines.h"
#include "wordgrid/entry/solver.h"

namespace wordgrid::entry {

int run_entry() try {
  const EntryFile input = entry_input();
  const EntryFile words("words.txt", "rb");
  const EntryFile output = entry_output(input);
  Answer answer(output);
  const Grid grid = read_grid(input);
  RussianText dictionary(words);
  Solver solver(grid, dictionary, answer);
  OddLines odd_lines(dictionary);
  for (std::string_view block; !(block = dictionary.next_block()).empty();) {
    if (dictionary.is_koi8_or_cp866()) dictionary.fail("neither UTF-8 nor Windows-1251");
    odd_lines.count(block);
    solver.search(block);
  }
  if (odd_lines.are_too_many()) {
    dictionary.fail("expected a word on each line, with no note, quote or separate accent");
  }
  solver.finish();
  return 0;
} catch (const std::bad_alloc&) {
  std::fputs("the input needs more memory than there is\n", stderr);
  return 1;
}

}  // namespace wordgrid::entry
