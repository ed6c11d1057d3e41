// The result of a study, for people and for programs.
#pragma once

#include <span>
#include <string>

#include "drunkard/study/study.h"

namespace drunkard {

std::string joined(std::span<const Rank> cards, std::string_view separator);

std::string text_report(const Study& study, const Tally& tally);
std::string json_report(const Study& study, const Tally& tally);

}  // namespace drunkard
