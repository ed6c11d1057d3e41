// Finds the places where choices lie side by side. A choice is a blank or an either/or cell, and a cluster is
// three or more choices that touch.
//
// A walk can spell any word in a cluster by going to and fro, so reach sets alone would rule out nothing. A
// path can use each choice only once. So a cluster and the cells near it form a zone, and the zone has a
// stock: the number of its choices.
//
//   A ? ?     The stock is 3. A walk spells XYZW on the blanks, but that takes four choices,
//   B ? C     so the reach sets drop it.
//
// Finding the zones takes a few passes over the grid, once.
#pragma once

#include "wordgrid/search/reach/cell_set.h"

namespace wordgrid {

class Clusters {
 public:
  // The zone of all other cells, where nothing costs anything.
  static constexpr uint16_t no_zone = 0;

  struct Place {
    uint16_t zone = no_zone;
    // What stepping here takes from the zone's stock.
    uint8_t cost = 0;
  };

  explicit Clusters(const Grid& grid);

  bool empty() const { return stocks_.size() == 1; }
  bool have_most_choices() const { return have_most_choices_; }
  // The zones, and the cells that touch them. No zone touches another.
  const CellSet& cells() const { return cells_; }
  // One for each cell, unless there are no clusters.
  const Place* places() const { return places_.data(); }
  // By zone, how many choices it has.
  const std::vector<int>& stocks() const { return stocks_; }

 private:
  void add_zone(const Grid& grid, const CellSet& near_clusters, Cell seed, CellSet& seen);

  CellSet cells_;
  bool have_most_choices_ = false;
  std::vector<Place> places_;
  std::vector<int> stocks_ = {0};
};

}  // namespace wordgrid
