// Writes JSON from the inside out: an object or a list is made of the text of its parts.
#pragma once

#include <chrono>
#include <concepts>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace spyglass::json {

/// One JSON value. A member whose value has no text, such as `Text()`, is left out.
struct Text {
    Text() = default;
    Text(std::nullptr_t) : bytes("null") {}
    Text(std::same_as<bool> auto flag) : bytes(flag ? "true" : "false") {}
    template <std::integral Integer>
        requires(!std::same_as<Integer, bool>)
    Text(Integer number) : bytes(std::to_string(number)) {}
    Text(double number);  ///< To seven significant digits.
    Text(std::string_view string);
    Text(const std::string& string) : Text(std::string_view(string)) {}
    Text(const char* string) : Text(std::string_view(string)) {}
    template <typename Count, typename Unit>
    Text(std::chrono::duration<Count, Unit> time) : Text(time.count()) {}
    template <typename Part>
    Text(const std::optional<Part>& part) : Text(part ? Text(*part) : Text(nullptr)) {}

    std::string bytes;
};

/// For what is JSON already.
Text verbatim(std::string bytes);

using Members = std::vector<std::pair<std::string, Text>>;

struct Layout {
    std::string_view beforeFirst, comma, colon, afterLast;
    bool wraps = false;
};

inline constexpr Layout kCompact{"", ",", ":", ""};
inline constexpr Layout kLines{"\n", ",\n", ":", ""};

/// One line if that is short, or is a list of short parts, and otherwise an indented line a part.
/// So a model's trace takes one line, and the parts that people edit are easy to find.
inline constexpr Layout kReadable{"", ", ", ": ", "", true};

Text object(const Members& members, const Layout& layout = kCompact);
Text enclose(char opening, const std::vector<std::string>& parts, char closing,
             const Layout& layout);

template <typename Parts, typename Write = std::identity>
Text list(const Parts& parts, const Write& write = {}, const Layout& layout = kCompact) {
    std::vector<std::string> elements;
    elements.reserve(std::size(parts));
    for (const auto& part : parts) {
        elements.push_back(Text(write(part)).bytes);
    }
    return enclose('[', elements, ']', layout);
}

namespace readable {

using json::Members;
using json::Text;

inline Text objectOf(const Members& members) {
    return object(members, kReadable);
}

inline std::string fileOf(const Members& members) {
    return objectOf(members).bytes + "\n";
}

template <typename Parts, typename Write = std::identity>
Text listOf(const Parts& parts, const Write& write = {}) {
    return list(parts, write, kReadable);
}

template <typename Map, typename Write>
Text objectOf(const Map& parts, const Write& write) {
    Members members;
    members.reserve(parts.size());
    for (const auto& [name, part] : parts) {
        members.emplace_back(name, write(part));
    }
    return objectOf(members);
}

}  // namespace readable
}  // namespace spyglass::json
