// Boards of any bytes. They are whole grids, and the same however a pipe cuts the text.
#include "tests/fuzz/fuzzing.h"
#include "tests/support/text.h"
#include "wordgrid/input/grid/parser.h"

namespace {

std::pair<std::vector<std::u16string>, std::string> boards_and_fault(const std::string& bytes, size_t piece) {
  wordgrid::GridParser parser(support::reader_of(bytes, piece, &common::windows_1251), {});
  std::vector<std::u16string> boards;
  std::string fault = support::failure_of([&] {
    while (const std::optional<wordgrid::WrittenGrid> board = parser.parse_next()) {
      require(board->rows > 0 && board->starts.size() == board->rows * board->columns + 1);
      require(grid_from(*board, {}).columns() == board->columns);
      boards.push_back(board->capitals);
    }
  });
  return {boards, fault};
}

}  // namespace

void fuzz(const std::string& bytes, size_t piece) {
  require(boards_and_fault("\uFEFF" + bytes, piece) == boards_and_fault("\uFEFF" + bytes, SIZE_MAX));
}
