// The options that mean the same in all three programs.
#pragma once

#include <string>

#include "common/cli/arguments.h"
#include "common/cli/console.h"
#include "common/cli/files.h"
#include "common/text/text_reader.h"

namespace common {

inline const Option input_option = {"--input", "FILE",
                                    "the input file (default: input.txt); - is standard input", "-i"};
inline const Option output_option = {"--output", "FILE",
                                     "the output file (default: output.txt); - is standard output", "-o"};
inline const Option seed_option = {"--seed", "S", "the random seed (default: a new one, which is reported)"};
inline const ChoiceOption<const CodePage*> encoding_option = {
    "--encoding",
    {{"cp1251", &windows_1251}, {"koi8-r", &koi8_r}, {"cp866", &cp866}},
    "the encoding of any input file that is not Unicode"};

std::string input_path(const Arguments& arguments);
std::string output_path(const Arguments& arguments);
uint64_t seed_from(const Arguments& arguments);
// Reports a seed that the program has picked, and says nothing if the user gave it.
void report_picked_seed(const Arguments& arguments, uint64_t seed);
// Null if the user named none.
const CodePage* assumed_code_page(const Arguments& arguments);

// With a `copy`, all the bytes that are read are appended to that too.
TextReader text_of(const InputFile& file, const CodePage* assumed, std::string* copy = nullptr,
                   Warn warn = report);

}  // namespace common
