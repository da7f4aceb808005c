#include "probes/model/file/repeated_key.h"

#include <fmt/format.h>

#include <algorithm>
#include <boost/json/basic_parser_impl.hpp>
#include <cstdint>
#include <set>
#include <utility>
#include <vector>

namespace spyglass::model {
namespace {

namespace json = boost::json;

/// Stops a parser at a key that its object already has.
class RepeatFinder {
public:
    /// The path to that key.
    [[nodiscard]] std::string path() const {
        std::vector<std::string> names;
        names.reserve(levels_.size());
        for (const Level& each : levels_) {
            names.push_back(each.keys.empty() ? std::to_string(each.index) : each.key);
        }
        return fmt::format("{}", fmt::join(names, "."));
    }

    // NOLINTBEGIN(readability-identifier-naming, readability-named-parameter): Boost's interface.
    static constexpr std::size_t max_object_size = SIZE_MAX;
    static constexpr std::size_t max_array_size = SIZE_MAX;
    static constexpr std::size_t max_key_size = SIZE_MAX;
    static constexpr std::size_t max_string_size = SIZE_MAX;

    bool on_key_part(json::string_view part, std::size_t, json::error_code&) {
        partialKey_.append(part.data(), part.size());
        return true;
    }

    bool on_key(json::string_view part, std::size_t size, json::error_code& error) {
        on_key_part(part, size, error);
        levels_.back().key = std::exchange(partialKey_, {});
        if (levels_.back().keys.insert(levels_.back().key).second) return true;
        error = json::error::syntax;
        return false;
    }

    bool on_object_begin(auto&&...) { return enter(); }
    bool on_array_begin(auto&&...) { return enter(); }
    bool on_object_end(auto&&...) { return leave(); }
    bool on_array_end(auto&&...) { return leave(); }
    bool on_string(json::string_view, auto&&...) { return passValue(); }
    bool on_int64(auto, json::string_view, json::error_code&) { return passValue(); }
    bool on_uint64(auto, json::string_view, json::error_code&) { return passValue(); }
    bool on_double(auto, json::string_view, json::error_code&) { return passValue(); }
    bool on_bool(auto&&...) { return passValue(); }
    bool on_null(auto&&...) { return passValue(); }
    static bool on_document_begin(auto&&...) { return true; }
    static bool on_document_end(auto&&...) { return true; }
    static bool on_string_part(json::string_view, auto&&...) { return true; }
    static bool on_number_part(json::string_view, auto&&...) { return true; }
    static bool on_comment_part(json::string_view, auto&&...) { return true; }
    static bool on_comment(json::string_view, auto&&...) { return true; }
    // NOLINTEND(readability-identifier-naming, readability-named-parameter)

private:
    struct Level {
        std::set<std::string> keys;
        std::string key;
        std::size_t index = 0;
    };

    bool enter() {
        levels_.emplace_back();
        return true;
    }

    bool leave() {
        levels_.pop_back();
        return passValue();
    }

    bool passValue() {
        if (!levels_.empty()) ++levels_.back().index;
        return true;
    }

    std::vector<Level> levels_;
    std::string partialKey_;
};

}  // namespace

std::optional<RepeatedKey> repeatedKeyIn(std::string_view text) {
    json::basic_parser<RepeatFinder> parser(
        json::parse_options{.allow_comments = true, .allow_trailing_commas = true});
    json::error_code error;
    const std::size_t count = parser.write_some(false, text.data(), text.size(), error);
    if (!error) return std::nullopt;
    return RepeatedKey{parser.handler().path(),
                       std::ranges::count(text.substr(0, count), '\n') + 1};
}

}  // namespace spyglass::model
