// Looks for some thousand lines at once, a letter at a time, by keeping all the paths of all their prefixes.
//
// A line is read only from the letter where it differs from the line above. After CATS, COW is read from O.
// From there on the line is called an edge, because each of its letters would be a new edge in a trie. Before
// that, it lives or dies with the nearest edge above it, and costs next to nothing.
//
//   The grid   Its cells   The lines   Letters shared with the line above
//   C A T      1 2 3       CAT         0
//   O R S      4 5 6       CATS        3
//   W E N      7 8 9       COWS        1
//                          DOG         0
//                          DOGS        3
//
// Each round has five steps, and makes the prefixes a letter longer. Here $ is the end of a line.
//
//   Length  1. Find the      2. Read what each  3. Note the  4. Find the longer    5. Edges with no
//           live edges       prefix wants       words        prefixes' paths       path die
//   0       CAT DOG          "": C D                         C: 1                  DOG, and so DOGS
//   1       CAT COWS         C: A O                          CA: 12, CO: 14
//   2       CAT COWS         CA: T, CO: W                    CAT: 123, COW: 147
//   3       CAT CATS COWS    CAT: $ S, COW: S   CAT          CATS: 1236            CAT, COWS
//   4       CATS             CATS: $            CATS                               CATS
//
// A round takes a few cycles for each edge and each path. Any order of the lines is right; sorted is fast.
//
// A large grid is searched a band at a time. A band is a run of cells in reading order; the paths that start
// in it may leave it.
#pragma once

#include "wordgrid/search/flood/paths.h"
#include "wordgrid/search/lines/line_index.h"
#include "wordgrid/search/pacer.h"

namespace wordgrid {

class Flood {
 public:
  // A line's result is the length of its word if that was found, and otherwise one of these.
  static constexpr uint8_t absent = 0;
  // It has too many paths, too many letters or an unusual character, or could use a tile.
  static constexpr uint8_t undecided = 127;

  // By line. A line that was found also has its first letters as a WordSet packs them, and perhaps its path.
  struct Results {
    BatchArray<uint8_t> lengths;
    BatchArray<uint64_t> packed_words;
    std::vector<Path> paths;
  };

  Flood(const Grid& grid, bool with_paths, Pacer& pacer);

  const LetterCodes& codes() const { return codes_; }

  // The results last until the next search.
  const Results& search(const LineBatch& lines);

 private:
  // 64 lines in a row, with a bit for each that is live, and for each that is an edge.
  struct Group {
    size_t first_line;
    uint64_t live;
    uint64_t edges;
  };

  // How the search of one band went.
  struct Band {
    size_t most_paths = 0;
    bool lacks_room = false;
  };

  Band search_band(Cell first, Cell end);
  size_t find_edges(size_t length);
  size_t read_edges(size_t length, size_t prefix_count);
  void note_words(size_t length);
  void pass_on_to_children(size_t length);
  void hide_settled_lines();
  void give_up_lines_like(size_t line, size_t offset);
  void give_up_live_lines();

  Results results_;
  LetterCodes codes_;
  Pacer& pacer_;
  Paths paths_;
  // Paths start before this cell, in a band of so many cells at a time.
  Cell cells_end_;
  Cell band_size_;
  bool has_choices_;
  size_t batches_to_skip_ = 0;
  size_t last_skip_ = 0;
  LineBatch lines_;
  // Only groups with a live line are kept.
  size_t group_count_ = 0;
  std::array<Group, tuning::largest_batch / 64> groups_;
  std::array<const Group*, tuning::largest_batch / 64> groups_with_edges_;
  // By line. The last two hold for the edges of the round before.
  BatchArray<uint8_t> shared_;
  BatchArray<uint8_t> has_path_;
  BatchArray<uint16_t> prefix_of_line_;
  // By edge.
  size_t edge_count_ = 0;
  BatchArray<uint16_t> edge_lines_;
  BatchArray<uint16_t> edge_prefixes_;
  BatchArray<uint8_t> edge_codes_;
  // The edges whose code is no plain letter.
  BatchArray<uint16_t> special_edges_;
  // By prefix. Even and odd lengths take turns in `packed_`, which has the letters as a WordSet packs them.
  Prefixes prefixes_;
  BatchArray<uint64_t> packed_[2];
};

}  // namespace wordgrid
