#include "runtime/modules/sql/placeholders.h"

#include <algorithm>
#include <cctype>

namespace spyglass::modules::sql {
namespace {

bool isInWord(char each) {
    return std::isalnum(static_cast<unsigned char>(each)) != 0 || each == '_' || each < 0;
}

std::size_t sizeThrough(std::string_view rest, std::string_view end, std::size_t from) {
    const std::size_t place = rest.find(end, from);
    return place == std::string_view::npos ? rest.size() : place + end.size();
}

std::size_t sizeOfComment(std::string_view rest) {
    std::size_t size = 2;
    for (int depth = 1; depth > 0 && size < rest.size();) {
        const std::string_view pair = rest.substr(size, 2);
        const int change = pair == "/*" ? 1 : pair == "*/" ? -1 : 0;
        depth += change;
        size += change == 0 ? 1 : 2;
    }
    return size;
}

/// For E'…', in which a backslash escapes.
std::size_t sizeOfEscapedText(std::string_view rest) {
    std::size_t size = 2;
    while (size < rest.size() && (rest[size] != '\'' || rest.substr(size, 2) == "''")) {
        size += rest[size] == '\\' || rest[size] == '\'' ? 2U : 1U;
    }
    return std::min(size + 1, rest.size());
}

std::size_t sizeOfToken(std::string_view rest) {
    const auto endOf = [&](const auto& belongs) {
        return static_cast<std::size_t>(std::find_if_not(rest.begin() + 1, rest.end(), belongs) -
                                        rest.begin());
    };
    if (rest.starts_with("--")) return sizeThrough(rest, "\n", 2);
    if (rest.starts_with("/*")) return sizeOfComment(rest);
    if (rest.starts_with("E'") || rest.starts_with("e'")) return sizeOfEscapedText(rest);
    if (rest.starts_with('\'') || rest.starts_with('"'))
        return sizeThrough(rest, rest.substr(0, 1), 1);
    if (isInWord(rest.front()))
        return endOf([](char each) { return isInWord(each) || each == '$'; });
    if (!rest.starts_with('$')) return 1;
    const std::size_t tagEnd = endOf(isInWord);
    return rest.substr(tagEnd).starts_with('$')
               ? sizeThrough(rest, rest.substr(0, tagEnd + 1), tagEnd + 1)
               : 1;
}

}  // namespace

Numbered numberPlaceholders(std::string_view text) {
    Numbered numbered;
    while (!text.empty()) {
        const std::string_view token =
            text.substr(0, text.starts_with("??") ? 2 : sizeOfToken(text));
        if (token == "?") {
            numbered.text += " $" + std::to_string(++numbered.count) + ' ';
        } else {
            numbered.text += token == "??" ? "?" : token;
        }
        text.remove_prefix(token.size());
    }
    return numbered;
}

}  // namespace spyglass::modules::sql
