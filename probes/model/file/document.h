// A model file as a tree of JSON. Boost.JSON is slow to compile, so no header includes it.
#pragma once

#include <initializer_list>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace spyglass::model {

/// A value that knows its path. Asking it for what it is not throws a ModelError that names it.
class Field {
public:
    [[nodiscard]] bool isNumber() const;
    [[nodiscard]] bool isText() const;

    [[nodiscard]] double number(double least, double most) const;
    [[nodiscard]] int whole(int least, int most) const;
    [[nodiscard]] bool flag() const;
    [[nodiscard]] std::string text() const;
    [[nodiscard]] std::vector<Field> elements() const;
    [[nodiscard]] std::vector<std::pair<std::string, Field>> members() const;

    /// A null counts as absent, so that a setting can take a field away.
    [[nodiscard]] std::optional<Field> find(std::string_view name) const;
    [[nodiscard]] Field at(std::string_view name) const;

    /// Refuses any other member but `note`, since it is most likely misspelt.
    void allowOnly(std::initializer_list<std::string_view> names) const;

    [[noreturn]] void refuse(std::string_view why) const;
    [[noreturn]] void refuseAsNot(std::string_view expected) const;

private:
    friend class Document;

    Field(const void* value, std::string path) : value_(value), path_(std::move(path)) {}
    [[nodiscard]] std::string pathTo(std::string_view name) const;

    const void* value_;
    std::string path_;
};

class Document {
public:
    /// Throws ModelError, with the line and the column.
    explicit Document(std::string_view text);
    Document(const Document&) = delete;
    Document& operator=(const Document&) = delete;
    ~Document();

    /// Takes `PATH=VALUE`. A value that is not JSON, but a plain word, is a string.
    void set(std::string_view setting);

    [[nodiscard]] Field root() const;

private:
    struct Tree;
    std::unique_ptr<Tree> tree_;
};

}  // namespace spyglass::model
