// Notices letters typed on the wrong keyboard layout, such as a Latin O among Cyrillic cells.
#pragma once

#include <array>
#include <span>
#include <string_view>

#include "common/text/text_cursor.h"
#include "wordgrid/puzzle/letters.h"

namespace wordgrid {

// For a form of grid whose reader does not count columns, a place has column 0.
inline std::string name_of(common::Place place) {
  return place.column == 0 ? common::concat(place.line) : common::concat(place);
}

class LookAlikes {
 public:
  // `place()` is asked only if it is needed.
  template <class PlaceOf>
  void note(char32_t code, char16_t capital, PlaceOf place) {
    if (!is_cyrillic(capital) && !is_latin(capital)) return;
    Script& script = scripts_[is_cyrillic(capital)];
    const bool has_twin = twins[std::min<size_t>(capital, twins.size() - 1)];
    // The count is tested first: in a large grid that branch is predictable, and the other is not.
    if (script.twins < most_named && has_twin) script.first_twins[script.twins] = {place(), code};
    ++script.letters;
    script.twins += has_twin;
  }

  void warn(const common::TextReader& reader) const {
    const bool cyrillic_grid = scripts_[1].weight() >= scripts_[0].weight();
    const Script& stray = scripts_[!cyrillic_grid];
    const char* const names[] = {"Latin", "Cyrillic"};
    for (const auto& [place, code] : std::span(stray.first_twins).first(std::min(stray.twins, most_named))) {
      reader.warn(name_of(place), ": warning: ", names[!cyrillic_grid], " ", common::describe(code),
                  " among ", names[cyrillic_grid], " cells is taken as written");
    }
    if (stray.twins > most_named) {
      reader.warn(" warning: and ", stray.twins - most_named, " more look-alikes");
    }
  }

 private:
  static constexpr size_t most_named = 10;
  static constexpr auto twins = [] {
    std::array<bool, u'Я' + 1> table{};
    for (const char16_t twin : std::u16string_view(u"ABCEHIKMOPTXYËÏ"
                                                   u"АВСЕНІКМОРТХУЁЇ")) {
      table[twin] = true;
    }
    return table;
  }();

  struct Script {
    size_t letters = 0;
    size_t twins = 0;
    std::array<std::pair<common::Place, char32_t>, most_named> first_twins;

    // Letters that cannot be mistaken say most about which script was meant.
    std::pair<size_t, size_t> weight() const { return {letters - twins, letters}; }
  };

  // Latin, then Cyrillic.
  std::array<Script, 2> scripts_;
};

}  // namespace wordgrid
