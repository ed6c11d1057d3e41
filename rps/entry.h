// rps: names the winner of each rock-paper-scissors tournament.
//
// Reads input.txt and writes output.txt; with no input.txt, standard input and output. C++17: g++ -O2.
// It only opens, reads, writes and closes, so a strict judge needs no PLAIN_IO here.
#pragma once

namespace rps {

int run_entry();

}  // namespace rps
