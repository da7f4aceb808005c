// The tables of a prediction, as cells of text, for both the terminal and the page.
#pragma once

#include <string>
#include <vector>

#include "probes/model/solver/capacity.h"

namespace spyglass::model {

/// The first row has the headings. The first column has names, and the others figures.
using Cells = std::vector<std::vector<std::string>>;

/// To three significant digits, or to the unit if it has more.
std::string figure(double value);
inline std::string figure(Milliseconds time) {
    return figure(time.count());
}

std::string percentage(double share);

/// `host a`, or `the workers of db`.
std::string nameOf(const Bottleneck& part);

Cells responseCells(const Prediction& prediction);
Cells utilizationCells(const Prediction& prediction);
Cells observedCells(const Model& model);

}  // namespace spyglass::model
