// The model file: JSON that both extraction and people write.
#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>

#include "probes/model/model.h"

namespace spyglass::model {

/// Raised by any change that an older reader would refuse or misread. Every version stays readable.
inline constexpr int kFileVersion = 1;

/// How the file spells each kind, in the order of its enumeration.
inline constexpr std::array<std::string_view, 6> kStepNames{"cpu",  "wait", "call",
                                                            "cast", "lock", "unlock"};
inline constexpr std::array<std::string_view, 4> kDistributionNames{"constant", "exponential",
                                                                    "uniform", "samples"};
inline constexpr std::array<std::string_view, 3> kTacticNames{"workers", "move", "replicate"};

/// Answers a model that has passed check(), or throws ModelError. Each setting, such as
/// `workload.0.rate=120`, first changes one field to a JSON value.
Model readModel(std::string_view text, std::span<const std::string> settings = {});

std::string writeModel(const Model& model);

}  // namespace spyglass::model
