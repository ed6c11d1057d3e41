// Usage: library_call CALL BOARD_FILE. Loads words.txt into the library, and makes one kind of call. A call
// that takes a word is made for each line of answer.txt. Prints a count, so that no call is optimized away.
#include <iostream>

#include "tests/bench/inputs.h"
#include "wordgrid/wordgrid.h"

int main(int argc, char** argv) try {
  if (argc != 3) return common::exit_bad_usage;
  const std::string_view call = argv[1];
  const std::string board = bench::text_in(argv[2]);
  const wordgrid::Lexicon lexicon = wordgrid::Lexicon::from_file("words.txt");
  size_t count = 0;
  if (call == "find") count = lexicon.find(board).size();
  if (call == "score") count = lexicon.score(board).words;
  if (call == "random_board") count = lexicon.random_board(100, 100, 1).size();
  for (const std::string& word : support::lines_of(bench::text_in("answer.txt"))) {
    if (call == "contains") count += lexicon.contains(word) ? 1U : 0U;
    if (call == "trace") count += lexicon.trace(board, word) ? 1U : 0U;
    if (call == "check") count += lexicon.check(board, word, {{1, 1}}).points;
  }
  std::cout << count << '\n';
  return 0;
} catch (const std::exception& error) {
  std::cerr << "library_call: " << error.what() << '\n';
  return 1;
}
