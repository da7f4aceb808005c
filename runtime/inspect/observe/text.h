// Takes apart the short texts of requests and addresses.
#pragma once

#include <charconv>
#include <optional>
#include <string_view>

#include "probes/support/report_text.h"

namespace spyglass::observe {

using probes::takeUpTo;

/// Nothing unless the whole text is a number of that type.
template <typename Number, typename... Base>
std::optional<Number> numberIn(std::string_view text, Base... base) {
    Number number{};
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number, base...);
    return error == std::errc{} && end == text.end() ? std::optional(number) : std::nullopt;
}

struct Authority {
    std::string_view host;
    std::string_view port;
};

/// Takes `HOST:PORT` or `HOST`. An IPv6 address is in brackets, which it loses.
inline Authority splitAuthority(std::string_view text) {
    if (!text.starts_with('[')) return {takeUpTo(':', text), text};
    const std::string_view host = takeUpTo(']', text).substr(1);
    return {host, text.starts_with(':') ? text.substr(1) : ""};
}

}  // namespace spyglass::observe
