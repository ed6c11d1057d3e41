// wordgrid: finds the words of words.txt that can be traced in a grid of Russian letters.
//
// Reads input.txt and writes output.txt; with no input.txt, standard input and output. C++17: g++ -O2.
// Under a judge that kills for a system call such as rename, link or unlink, enable the next line.
// #define PLAIN_IO
#pragma once

namespace wordgrid {

int run_entry();

}  // namespace wordgrid
