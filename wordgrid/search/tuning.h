// Every threshold of the search, with its reason. They change its speed and memory, and never its words.
// Work is counted in the Pacer's steps, of some nanoseconds each.
#pragma once

#include <cstddef>
#include <cstdint>

namespace wordgrid::tuning {

// Often enough to obey a signal at once, and too seldom for the caller's look at the clock to cost anything.
inline constexpr uint64_t steps_between_ticks = 8192;

// ---- Reading the dictionary

// In a grid of up to so many cells most prefixes have no path, and it pays to skip runs of such lines.
inline constexpr size_t most_cells_to_skip_lines = 150;
// After every so many bytes of lines, the first letters of the last line are tested for such a prefix.
inline constexpr size_t bytes_between_skips = 1024;
inline constexpr size_t longest_skipped_prefix = 4;
// Otherwise lines are listed in pieces that stay in the fastest cache through all the passes over them.
inline constexpr size_t largest_piece = 16 << 10;

// A block counts as unsorted if the first letter changes in so many of its sampled pairs of lines.
inline constexpr size_t sampled_pairs = 32;
inline constexpr size_t changes_when_unsorted = 8;

// Lines share the paths of a prefix only within a block, and the block must fit the cache. Unsorted lines
// need a large block to meet.
constexpr size_t block_bytes(size_t cells, bool is_sorted) {
  return !is_sorted && cells > most_cells_to_skip_lines ? 3 << 20 : 160 << 10;
}
// Text that comes in a much larger block than was asked for is cut up.
inline constexpr size_t most_extra_bytes = 256 << 10;

// The set of words taken starts with room for about as many as the grid will yield.
constexpr size_t expected_words(size_t cells) { return cells < 2048 ? 16 * cells : 1 << 15; }

// ---- Flood

// Flood follows a line for so many letters, and leaves a longer word to the tracer. Few words that long lie
// in a grid, and a path's steps must fit two 32-bit numbers.
inline constexpr size_t longest_flooded = 16;

// Each batch of lines finds the paths of its first letters anew, so it is as large as the cache allows.
inline constexpr size_t largest_batch = 8192;
// Lines that had to be sorted lie all over their block, so fewer of them fit.
inline constexpr size_t largest_unsorted_batch = 2048;

// Paths start in a band of at most so many cells at a time. They then stay in the cache, and the words that
// one band has found are not looked for in the next.
inline constexpr size_t widest_band = 16384;
// Choices multiply the paths, so there the first band is narrow. A band that has no room is halved, down to
// the narrowest, and a band that has used little of the room is followed by a wider one.
inline constexpr size_t first_band_with_choices = 512;
inline constexpr size_t narrowest_band = 16;
inline constexpr size_t few_paths = 16384;

// The room for paths of one length. An ordinary batch needs about one path for each cell of its band.
inline constexpr size_t most_paths = 8192 + 6 * widest_band;
constexpr size_t room_for_paths(size_t cells, bool has_choices) {
  return has_choices || cells > widest_band ? most_paths : 8192 + 6 * cells;
}

// Flood pays for each path and reach sets for each line, so allow more paths when many lines will survive
// this letter. The share that survived the last letter stands in for that. Choices make reach sets
// far slower, since a walk can go to and fro between two blanks.
constexpr size_t path_limit(size_t live_lines, size_t live_before, size_t cells, bool has_choices) {
  const size_t survivors = live_lines * live_lines / live_before;
  return (512 + live_lines + survivors * cells / 512) * (has_choices ? 16 : 1);
}

// After a batch that flood could not decide, it leaves so many batches to the tracer without trying. A try
// can cost as much as tracing the batch does.
constexpr size_t batches_to_skip(size_t last_time) { return 4 * last_time + 4; }

// ---- The tracer

// Reach sets follow only so many letters of a word, which bounds their memory.
inline constexpr size_t longest_reach = 48;

// A zone reaches so far from the middle of its cluster. A walk that leaves it and comes back finds a full
// stock again, but few words allow so long a detour.
inline constexpr size_t zone_radius = 3;
// Only the search through reach sets counts a zone's choices. So in a grid with clusters it gets so many
// times the budget of the other two searches.
inline constexpr uint64_t share_among_clusters = 32;
// A zone with more choices than this is not counted, since a word would seldom use them all.
inline constexpr size_t largest_stock = 32;

// A word's first budget is some tens of microseconds. Budgets then grow fast, since each try starts afresh.
inline constexpr uint64_t first_budget = 1024;
inline constexpr uint64_t budget_growth = 4;
// Some milliseconds. Before such a search, the words found so far are worth writing.
inline constexpr uint64_t long_budget = 1 << 18;
// Added for each cell that a search starts from. Many starts that fail at once do not make a word hard.
inline constexpr uint64_t steps_for_a_start = 32;

// A hard word's positions get sets of candidates of their own only while those fit this.
inline constexpr size_t most_candidate_bytes = 16 << 20;
// The first share of a budget for one starting cell: enough to lay the word out a few times over.
constexpr uint64_t first_share(size_t letters) { return 256 + 32 * letters; }
// Narrowing the candidates anew for each starting cell pays once its share is so many times that cost.
inline constexpr uint64_t share_to_narrow = 2;
// What looking ahead is taken to cost, until it has been counted once.
constexpr uint64_t first_look_ahead_cost(size_t letters) { return 16 * letters; }

// ---- Many boards

// The trie solves boards of up to so many cells. It finds each word once for each of its paths, and flood
// only once, so a larger board is solved as the contest's grid is.
inline constexpr size_t most_trie_cells = 1024;
// Building the trie takes as long as flooding about so many small boards.
inline constexpr size_t boards_before_trie = 48;
// A file of so many bytes has more boards than that, if all have so many cells of up to four bytes.
constexpr uint64_t bytes_to_repay_trie(size_t cells) { return boards_before_trie * (4 * cells + 8); }
// An English board of 32×32 has about half as many paths in the trie. One with more has blanks or few
// letters, and reach sets solve it sooner.
inline constexpr size_t most_trie_paths = 1 << 19;
// Real lists have two to four nodes for each word. Room that is not used costs nothing.
constexpr size_t expected_nodes(size_t words) { return 4 * words; }
// Room for the codes of the words is cleared in pieces that stay in the cache.
inline constexpr size_t codes_at_a_time = 16 << 10;
// Enough characters of a dictionary to tell its commonest letters.
inline constexpr size_t sampled_characters = 16384;

}  // namespace wordgrid::tuning
