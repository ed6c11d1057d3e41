// drunkard: plays each deal of the card game to its end, or proves that it has none.
//
// Reads input.txt and writes output.txt; with no input.txt, standard input and output. C++17: g++ -O2.
// It only opens, reads, writes and closes, so a strict judge needs no PLAIN_IO here.
#pragma once

namespace drunkard {

int run_entry();

}  // namespace drunkard
