// Builds JSON from the inside out: each function takes the text of the parts.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "probes/model/model.h"

namespace spyglass::model::json_text {

/// A member with no text is left out.
using Members = std::vector<std::pair<std::string, std::string>>;

std::string string(std::string_view text);

/// To seven significant digits.
std::string number(double value);
inline std::string number(Milliseconds time) {
    return number(time.count());
}

inline std::string flag(bool value) {
    return value ? "true" : "false";
}

/// These stay on one line if that is short, and so does a list of short parts. So a trace
/// takes a line, and the parts that people edit are easy to find.
std::string list(const std::vector<std::string>& elements);
std::string object(const Members& members);

template <typename Parts, typename Write>
std::string listOf(const Parts& parts, const Write& write) {
    std::vector<std::string> elements(parts.size());
    std::ranges::transform(parts, elements.begin(), write);
    return list(elements);
}

template <typename Part, typename Write>
std::string objectOf(const ByName<Part>& parts, const Write& write) {
    Members members;
    members.reserve(parts.size());
    for (const auto& [name, part] : parts) {
        members.emplace_back(name, write(part));
    }
    return object(members);
}

}  // namespace spyglass::model::json_text
