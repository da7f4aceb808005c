#include "probes/model/file/document.h"

#include <fmt/format.h>

#include <algorithm>
#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <boost/json/stream_parser.hpp>
#include <charconv>
#include <cmath>

#include "probes/model/file/repeated_key.h"
#include "probes/model/model.h"
#include "probes/support/report_text.h"

namespace spyglass::model {
namespace {

namespace json = boost::json;

const json::value& valueAt(const void* address) {
    return *static_cast<const json::value*>(address);
}

json::parse_options lenientOptions() {
    json::parse_options options;
    options.allow_comments = options.allow_trailing_commas = true;
    return options;
}

std::string briefly(const json::value& value) {
    constexpr std::size_t kLongest = 40;
    if (value.is_object()) return "an object";
    if (value.is_array()) return "a list";
    if (value.is_double()) return fmt::format("{}", value.get_double());
    const std::string text = json::serialize(value);
    return text.size() <= kLongest ? text : text.substr(0, kLongest) + "...";
}

[[noreturn]] void refuseSetting(std::string_view setting, std::string_view why) {
    throw ModelError(probes::printable(fmt::format("cannot set {}: {}", setting, why)));
}

/// A name may have dots of its own, so the longest that the object has is taken first.
std::string_view firstNameIn(std::string_view path, const json::object& object) {
    for (std::string_view name = path;; name = name.substr(0, name.rfind('.'))) {
        if (object.contains(name) || name.find('.') == std::string_view::npos) return name;
    }
}

/// Takes the first name or index off the path, and answers that part, which may be new.
json::value& descend(json::value& parent, std::string_view& path, std::string_view setting) {
    if (parent.is_null()) parent = json::object();
    const std::string_view name = parent.is_object() ? firstNameIn(path, parent.get_object())
                                                     : path.substr(0, path.find('.'));
    path.remove_prefix(std::min(name.size() + 1, path.size()));
    if (parent.is_object()) return parent.get_object()[name];
    if (!parent.is_array()) {
        refuseSetting(setting, fmt::format("{} has no part {:?}", briefly(parent), name));
    }
    json::array& list = parent.get_array();
    std::size_t index = 0;
    const auto [end, error] = std::from_chars(name.data(), name.data() + name.size(), index);
    if (error != std::errc() || end != name.data() + name.size() || index > list.size()) {
        refuseSetting(setting, fmt::format("that list has {} entries, from 0, and no {:?}",
                                           list.size(), name));
    }
    if (index == list.size()) list.emplace_back(nullptr);
    return list[index];
}

json::value valueIn(std::string_view text, std::string_view setting) {
    json::error_code error;
    json::value value = json::parse(text, error, {}, lenientOptions());
    if (!error) {
        if (const auto repeat = repeatedKeyIn(text)) {
            refuseSetting(setting, repeat->path + " is there twice");
        }
        return value;
    }
    if (text.empty() || text.find_first_of("{}[]\"") != std::string_view::npos) {
        refuseSetting(setting, "the value is not JSON. The shell may have taken its quotes");
    }
    return json::string(text);
}

}  // namespace

struct Document::Tree {
    json::value root;
};

Document::Document(std::string_view text) : tree_(std::make_unique<Tree>()) {
    if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
    if (text.find_first_not_of(" \t\r\n") == std::string_view::npos) {
        throw ModelError("it is empty");
    }
    if (text.find('\0') != std::string_view::npos) throw ModelError("it is not text in UTF-8");
    json::stream_parser parser({}, lenientOptions());
    json::error_code error;
    const std::string_view good = text.substr(0, parser.write(text.data(), text.size(), error));
    if (!error) parser.finish(error);
    if (error) {
        throw ModelError(fmt::format("line {}, column {}: this is not JSON: {}",
                                     std::ranges::count(good, '\n') + 1,
                                     good.size() - (good.rfind('\n') + 1) + 1, error.message()));
    }
    if (const auto repeat = repeatedKeyIn(text)) {
        throw ModelError(probes::printable(
            fmt::format("line {}: {} is there twice. Keep one", repeat->line, repeat->path)));
    }
    tree_->root = parser.release();
}

Document::~Document() = default;

void Document::set(std::string_view setting) {
    constexpr std::ptrdiff_t kDeepestPath = 32;
    const std::size_t equals = setting.find('=');
    std::string_view path = setting.substr(0, equals);
    if (equals == std::string_view::npos || path.empty() ||
        std::ranges::count(path, '.') > kDeepestPath) {
        refuseSetting(setting, "a setting is PATH=VALUE, such as workload.0.rate=120");
    }
    json::value* place = &tree_->root;
    while (!path.empty()) {
        place = &descend(*place, path, setting);
    }
    *place = valueIn(setting.substr(equals + 1), setting);
}

Field Document::root() const {
    return {&tree_->root, ""};
}

bool Field::isNumber() const {
    return valueAt(value_).is_number();
}

bool Field::isText() const {
    return valueAt(value_).is_string();
}

double Field::number(double least, double most) const {
    const double number = isNumber() ? valueAt(value_).to_number<double>() : std::nan("");
    if (number >= least && number <= most) return number;
    refuseAsNot(fmt::format("a number from {} to {}", least, most));
}

int Field::whole(int least, int most) const {
    const double number = isNumber() ? valueAt(value_).to_number<double>() : std::nan("");
    if (number >= least && number <= most && number == std::floor(number)) {
        return static_cast<int>(number);
    }
    refuseAsNot(fmt::format("a whole number from {} to {}", least, most));
}

bool Field::flag() const {
    if (!valueAt(value_).is_bool()) refuseAsNot("true or false");
    return valueAt(value_).get_bool();
}

std::string Field::text() const {
    if (!isText()) refuseAsNot("a name in quotes");
    return std::string(valueAt(value_).get_string());
}

std::vector<Field> Field::elements() const {
    const json::array* list = valueAt(value_).if_array();
    if (list == nullptr) refuseAsNot("a list");
    std::vector<Field> fields;
    fields.reserve(list->size());
    for (const json::value& each : *list) {
        fields.push_back({&each, pathTo(std::to_string(fields.size()))});
    }
    return fields;
}

std::vector<std::pair<std::string, Field>> Field::members() const {
    const json::object* object = valueAt(value_).if_object();
    if (object == nullptr) refuseAsNot("an object");
    std::vector<std::pair<std::string, Field>> fields;
    for (const json::key_value_pair& each : *object) {
        if (each.value().is_null()) continue;
        fields.emplace_back(each.key(), Field(&each.value(), pathTo(each.key())));
    }
    return fields;
}

std::optional<Field> Field::find(std::string_view name) const {
    const json::object* object = valueAt(value_).if_object();
    if (object == nullptr) refuseAsNot("an object");
    const json::value* member = object->if_contains(name);
    if (member == nullptr || member->is_null()) return std::nullopt;
    return Field(member, pathTo(name));
}

Field Field::at(std::string_view name) const {
    if (auto member = find(name)) return *std::move(member);
    Field(value_, pathTo(name)).refuse("this field is missing");
}

void Field::allowOnly(std::initializer_list<std::string_view> names) const {
    for (const auto& [name, member] : members()) {
        if (name == "note" || std::ranges::count(names, name) > 0) continue;
        member.refuse(fmt::format("there is no such field. Use {}", fmt::join(names, ", ")));
    }
}

void Field::refuse(std::string_view why) const {
    throw ModelError(
        probes::printable(fmt::format("{}: {}", path_.empty() ? "the model" : path_, why)));
}

void Field::refuseAsNot(std::string_view expected) const {
    refuse(fmt::format("expected {}, but found {}", expected, briefly(valueAt(value_))));
}

std::string Field::pathTo(std::string_view name) const {
    return path_.empty() ? std::string(name) : fmt::format("{}.{}", path_, name);
}

}  // namespace spyglass::model
