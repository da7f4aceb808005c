// Reads what `disasm --jit` says of a script.
#pragma once

#include <gtest/gtest.h>

#include "tests/support/spyglass.h"

namespace spyglass::test {

inline std::string listingOf(std::string_view script) {
    const TemporaryDirectory folder;
    const Outcome outcome = runSpyglass({"disasm", "--jit", folder.write("script.st", script)});
    EXPECT_EQ(outcome.status, 0) << outcome;
    return outcome.out;
}

/// One section, such as `Graph`, of the last version of a method. It starts with its newline.
inline std::string sectionIn(const std::string& listing, const std::string& method,
                             const std::string& title) {
    const std::size_t heading = listing.rfind("== " + method + ": ");
    if (heading == std::string::npos) return method + " was not compiled";
    const std::size_t start = listing.find('\n', listing.find("-- " + title, heading));
    return listing.substr(
        start, std::min(listing.find("\n-- ", start), listing.find("\n\n", start)) - start);
}

}  // namespace spyglass::test
