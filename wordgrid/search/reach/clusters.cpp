#include "wordgrid/search/reach/clusters.h"

#include <numeric>

#include "wordgrid/search/tuning.h"

namespace wordgrid {

Clusters::Clusters(const Grid& grid) : cells_(grid) {
  if (!grid.has_choices()) return;
  CellSet filled(grid);
  CellSet choices(grid);
  for (Cell cell = 0; cell < grid.cells_end(); ++cell) {
    if (!grid.letters_at(cell).empty()) filled.insert(cell);
    if (grid.is_choice(cell)) choices.insert(cell);
  }
  CellSet around(grid);
  const auto widen = [&](CellSet& cells) {
    around.assign_neighbours(cells);
    around &= filled;
    cells |= around;
  };
  CellSet near_clusters(grid);
  near_clusters.assign_neighbours_of_two(choices, choices);
  for (size_t i = 0; i < tuning::zone_radius; ++i) widen(near_clusters);

  places_.resize(grid.cells_end());
  CellSet seen(grid);
  for (const Cell cell : near_clusters.members()) {
    if (!seen.contains(cell)) add_zone(grid, near_clusters, cell, seen);
  }
  have_most_choices_ = 2 * std::accumulate(stocks_.begin(), stocks_.end(), size_t{0}) > choices.size();
  widen(cells_);
}

void Clusters::add_zone(const Grid& grid, const CellSet& near_clusters, Cell seed, CellSet& seen) {
  std::vector<Cell> zone = {seed};
  seen.insert(seed);
  size_t stock = 0;
  for (size_t i = 0; i < zone.size(); ++i) {
    stock += grid.is_choice(zone[i]);
    for (const Cell step : grid.steps()) {
      const Cell next = zone[i] + step;
      if (!near_clusters.contains(next) || seen.contains(next)) continue;
      seen.insert(next);
      zone.push_back(next);
    }
  }
  if (stock > tuning::largest_stock || stocks_.size() > UINT16_MAX) return;
  for (const Cell cell : zone) {
    places_[cell] = {static_cast<uint16_t>(stocks_.size()), grid.is_choice(cell)};
    cells_.insert(cell);
  }
  stocks_.push_back(static_cast<int>(stock));
}

}  // namespace wordgrid
