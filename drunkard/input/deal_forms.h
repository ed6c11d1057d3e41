// Deals as judges publish them and programs print them, where that differs from cards and labels.
#pragma once

#include "drunkard/input/deal_words.h"

namespace drunkard {

// Lists in brackets, CodinGame's file, packed hands, and if asked Codeforces' file.
DealRewriter published_deal_forms(bool with_codeforces);

}  // namespace drunkard
