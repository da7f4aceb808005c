#include "runtime/cli/editors/cursor.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>

#include "probes/support/report_text.h"
#include "runtime/cli/editors/locations.h"
#include "runtime/inspect/debug/notes.h"

namespace spyglass::editors {
namespace {

using analysis::Behavior;
using analysis::precedes;

constexpr std::size_t kMostListed = 300;

// The protocol's numbers.
enum class CompletionKind : std::uint8_t { Method = 2, Field = 5, Variable = 6, Class = 7 };
constexpr int kClassSymbol = 5;
constexpr int kMethodSymbol = 6;

std::string_view sourceOf(const MethodDefinition& method) {
    return method.file->text().substr(method.sourceStart, method.sourceSize);
}

SourcePosition endOf(const MethodDefinition& method) {
    return positionAfter(method.function.position, sourceOf(method));
}

std::string asCode(std::string_view code) {
    return fmt::format("````smalltalk\n{}\n````\n", code);
}

json::Text locationOfMethod(const std::pair<Behavior, MethodPointer>& each) {
    return locationOf(*each.second->file, each.second->function.position);
}

json::Text locationOfWord(const ClassDefinition& definition, std::string_view word) {
    return locationOf(*definition.file,
                      analysis::findWord(*definition.file, word, definition.position));
}

/// The first that is offered under a label stays.
class Offers {
public:
    explicit Offers(std::string_view prefix) : prefix_(prefix) {}

    void add(const std::string& label, CompletionKind kind, const std::string& detail = "") {
        if (label.empty() || !label.starts_with(prefix_) || !labels_.insert(label).second ||
            labels_.size() > kMostListed)
            return;
        const std::string text(probes::trimmed(probes::replaced(label, ":", ": ")));
        items_.push_back(json::object({{"label", label},
                                       {"kind", static_cast<int>(kind)},
                                       {"detail", detail.empty() ? json::Text() : detail},
                                       {"insertText", text},
                                       {"sortText", fmt::format("{:04}", items_.size())}}));
    }

    void addMethodsOf(Behavior behavior) {
        for (const auto& [selector, method] : behavior.part().methods) {
            if (selector.starts_with(prefix_))
                add(selector, CompletionKind::Method, behavior.name());
        }
    }

    [[nodiscard]] json::Text asList() const {
        return json::object(
            {{"isIncomplete", labels_.size() > kMostListed}, {"items", json::list(items_)}});
    }

private:
    std::string_view prefix_;
    std::set<std::string> labels_;
    std::vector<json::Text> items_;
};

}  // namespace

Cursor::Cursor(const analysis::SourceIndex& index, const analysis::IndexedFile& file,
               SourcePosition position)
    : index_(index), file_(file), position_(position), tokens_(analysis::tokensOf(*file.source)) {
    findEnclosingMethod();
    if (const std::optional<analysis::Word> word = analysis::wordAt(tokens_, position))
        findSelector(*word);
}

/// While the file does not compile, the places are those of its last good text, and the ends have
/// moved.
void Cursor::findEnclosingMethod() {
    const std::vector<analysis::Occurrence> all = file_.methods();
    const analysis::Occurrence* found = nullptr;
    for (const analysis::Occurrence& each : all) {
        const SourcePosition start = each.method->function.position;
        if (precedes(position_, start)) continue;
        const SourcePosition end = endOf(*each.method);
        if (file_.error ? end.line + 1 < position_.line : precedes(end, position_)) continue;
        if (found == nullptr || precedes(found->method->function.position, start)) found = &each;
    }
    if (found == nullptr) return;
    method_ = found->method;
    self_ = {index_.classNamed(found->className), found->isClassSide};
}

void Cursor::findSelector(const analysis::Word& word) {
    if (self_) {
        const auto first = std::ranges::find_if(tokens_, [&](const Token& each) {
            return !precedes(each.position, method_->function.position);
        });
        const std::ptrdiff_t place =
            std::ranges::find(tokens_, word.token.offset, &Token::offset) - first;
        if (place >= 0 &&
            place < std::max<std::ptrdiff_t>(1, 2 * std::ssize(method_->argumentNames))) {
            if (place % 2 == 0) selector_ = method_->selector;
            if (place % 2 == 1) name_ = word.token.text;
            receiver_ = self_;
            return;
        }
    }
    const std::string_view text = probes::trimmed(word.token.text, "#'");
    const auto known = std::ranges::find_if(
        word.selectors, [&](const std::string& each) { return index_.isImplemented(each); });
    if (word.selectors.empty() ||
        (known == word.selectors.end() && index_.globals().contains(text))) {
        name_ = text;
        return;
    }
    selector_ = known == word.selectors.end() ? word.selectors.front() : *known;
    receiver_ = behaviorOf(word.receiver);
}

Behavior Cursor::behaviorOf(const std::optional<Token>& receiver) const {
    if (!receiver) return {};
    if (receiver->is("self")) return self_;
    if (receiver->is("super") && self_) return {self_.known->superclass, self_.isClassSide};
    if (receiver->is(TokenKind::String)) return {index_.classNamed("ByteString")};
    return {index_.classNamed(receiver->text), true};
}

Cursor::Methods Cursor::allMethods() const {
    Methods found;
    index_.forEachBehavior([&](Behavior each) {
        const auto method = each.part().methods.find(selector_);
        if (method != each.part().methods.end()) found.emplace_back(each, method->second);
    });
    return found;
}

Cursor::Methods Cursor::likelyMethods() const {
    const auto found = index_.lookUp(receiver_, selector_);
    return found.first ? Methods{found} : allMethods();
}

/// Those declared before the cursor, the latest first.
std::vector<const VariableNote*> Cursor::temporaries() const {
    std::vector<const VariableNote*> found;
    if (method_ == nullptr) return found;
    debug::forEachFunction(method_->function, [&](const Function& function) {
        for (const VariableNote& each : function.variables) {
            if (!precedes(position_, each.position)) found.push_back(&each);
        }
    });
    std::ranges::sort(found, [](const auto* left, const auto* right) {
        return precedes(right->position, left->position);
    });
    return found;
}

const VariableNote* Cursor::temporary() const {
    const std::vector<const VariableNote*> all = temporaries();
    const auto found = std::ranges::find(all, name_, &VariableNote::name);
    return found == all.end() ? nullptr : *found;
}

Behavior Cursor::holderOfVariable() const {
    Behavior found;
    index_.forEachAncestor(self_, [&](Behavior each) {
        const bool hasIt =
            each.part().variables.contains(name_) || each.known->classVariables.contains(name_);
        if (hasIt && !found) found = each;
    });
    return found;
}

json::Text Cursor::completions() const {
    auto last = std::ranges::find_if(
        tokens_, [&](const Token& each) { return !precedes(each.position, position_); });
    std::string_view prefix;
    if (last != tokens_.begin() &&
        (last[-1].is(TokenKind::Name) || last[-1].is(TokenKind::Keyword)) &&
        !precedes(positionAfter(last[-1].position, last[-1].text), position_)) {
        --last;
        prefix = last->text.substr(0, position_.column - last->position.column);
    }
    Offers offers(prefix);
    if (last != tokens_.begin() && analysis::endsOperand(last[-1])) {
        const Behavior receiver = behaviorOf(last[-1]);
        const auto add = [&](Behavior each) { offers.addMethodsOf(each); };
        if (!index_.forEachAncestor(receiver, add)) index_.forEachBehavior(add);
        return offers.asList();
    }
    for (const VariableNote* each : temporaries()) {
        offers.add(each->name, CompletionKind::Variable);
    }
    index_.forEachAncestor(self_, [&](Behavior each) {
        for (const auto* names : {&each.part().variables, &each.known->classVariables}) {
            for (const std::string& name : *names) {
                offers.add(name, CompletionKind::Field, each.name());
            }
        }
    });
    for (const char* each : {"self", "super", "true", "false", "nil", "thisContext"}) {
        offers.add(each, CompletionKind::Variable);
    }
    for (const std::string& each : index_.globals()) {
        offers.add(each, index_.classNamed(each) == nullptr ? CompletionKind::Variable
                                                            : CompletionKind::Class);
    }
    return offers.asList();
}

std::string Cursor::describeName() const {
    if (const VariableNote* note = temporary()) {
        return fmt::format(
            "`{}` is {}", name_,
            note->kind == VariableNote::Kind::Argument ? "an argument" : "a local variable");
    }
    if (const Behavior holder = holderOfVariable())
        return fmt::format("`{}` is a variable of `{}`", name_, holder.name());
    const analysis::KnownClass* known = index_.classNamed(name_);
    if (known == nullptr)
        return index_.globals().contains(name_) ? fmt::format("`{}` is a global variable", name_)
                                                : "";
    std::string text = name_;
    index_.forEachAncestor({known->superclass},
                           [&](Behavior each) { text += " < " + each.name(); });
    const std::string& comment = known->definition->comment;
    return asCode(comment.empty() ? text : fmt::format("{}\n\"{}\"", text, comment));
}

json::Text Cursor::hover() const {
    constexpr std::size_t kMostMethods = 3;
    constexpr std::size_t kLongestSource = 1200;
    std::string text = name_.empty() ? "" : describeName();
    const Methods methods = likelyMethods();
    for (const auto& [owner, method] :
         std::span(methods).first(std::min(methods.size(), kMostMethods))) {
        const std::string_view source = sourceOf(*method);
        text += asCode(fmt::format("{} >> {}", owner.name(),
                                   source.substr(0, source.find('\n', kLongestSource))));
    }
    if (methods.size() > kMostMethods)
        text += fmt::format("and {} more implementors", methods.size() - kMostMethods);
    if (text.empty()) return nullptr;
    return json::object({{"contents", json::object({{"kind", "markdown"}, {"value", text}})}});
}

json::Text Cursor::definitions() const {
    if (name_.empty()) return json::list(likelyMethods(), locationOfMethod);
    std::vector<json::Text> found;
    if (const VariableNote* note = temporary()) {
        found.push_back(locationOf(*file_.source, note->position));
    } else if (const Behavior holder = holderOfVariable()) {
        found.push_back(locationOfWord(*holder.known->definition, name_));
    } else if (const analysis::KnownClass* known = index_.classNamed(name_)) {
        found.push_back(locationOfWord(*known->definition, name_));
    }
    return json::list(found);
}

json::Text Cursor::implementors() const {
    return name_.empty() ? json::list(allMethods(), locationOfMethod) : definitions();
}

json::Text Cursor::references() const {
    std::vector<json::Text> found;
    if (temporary() != nullptr) {
        for (const Token& each : tokens_) {
            const bool isInside = !precedes(each.position, temporary()->position) &&
                                  precedes(each.position, endOf(*method_));
            if (isInside && each.is(name_))
                found.push_back(locationOf(*file_.source, each.position));
        }
        return json::list(found);
    }
    const Behavior holder = holderOfVariable();
    const auto inheritsVariable = [&](const analysis::Occurrence& occurrence) {
        bool isSo = false;
        index_.forEachAncestor({index_.classNamed(occurrence.className)},
                               [&](Behavior each) { isSo |= each.known == holder.known; });
        return isSo;
    };
    const auto note = [&](const MethodDefinition& method) {
        analysis::forEachInstruction(method, [&](const Function& function, const Instruction& each,
                                                 SourcePosition position) {
            const std::string_view word = name_.empty() ? analysis::selectorOf(function, each)
                                                        : analysis::nameOf(function, each);
            if (!word.empty() && word == selector_ + name_)
                found.push_back(locationOf(*method.file, position));
        });
    };
    for (const auto& [key, file] : index_.files()) {
        for (const analysis::Occurrence& each : file.methods()) {
            if (!holder || inheritsVariable(each)) note(*each.method);
        }
    }
    return json::list(found);
}

json::Text outlineOf(const analysis::IndexedFile& file) {
    const SourceFile& source = *file.source;
    const auto symbolOf = [&](const std::string& name, int kind, SourcePosition start,
                              SourcePosition end, const json::Text& children) {
        return json::object({{"name", name},
                             {"kind", kind},
                             {"range", rangeOf(source, start, end)},
                             {"selectionRange", rangeOf(source, start, start)},
                             {"children", children}});
    };
    const std::vector<analysis::Occurrence> all = file.methods();
    std::vector<json::Text> classes;
    for (const SourceUnit& unit : file.units) {
        for (const ClassPointer& definition : unit.definitions) {
            std::vector<json::Text> methods;
            SourcePosition end = definition->position;
            for (const analysis::Occurrence& each : all) {
                if (each.definition != definition.get()) continue;
                const MethodDefinition& method = *each.method;
                methods.push_back(symbolOf((each.isClassSide ? "class>>" : "") + method.selector,
                                           kMethodSymbol, method.function.position, endOf(method),
                                           {}));
                end = std::max(end, endOf(method), precedes);
            }
            classes.push_back(symbolOf(definition->name, kClassSymbol, definition->position, end,
                                       json::list(methods)));
        }
    }
    return json::list(classes);
}

json::Text symbolsMatching(const analysis::SourceIndex& index, const std::string& text) {
    std::vector<json::Text> found;
    const auto offer = [&](const std::string& name, int kind, const SourceFile& file,
                           SourcePosition position) {
        if (found.size() == kMostListed || strcasestr(name.c_str(), text.c_str()) == nullptr)
            return;
        found.push_back(json::object(
            {{"name", name}, {"kind", kind}, {"location", locationOf(file, position)}}));
    };
    index.forEachBehavior([&](Behavior each) {
        const ClassDefinition& definition = *each.known->definition;
        if (!each.isClassSide && !each.known->isLibrary)
            offer(definition.name, kClassSymbol, *definition.file, definition.position);
    });
    for (const auto& [key, file] : index.files()) {
        for (const analysis::Occurrence& each : file.methods()) {
            if (each.definition == nullptr) continue;
            offer(each.ownerName() + ">>" + each.method->selector, kMethodSymbol,
                  *each.method->file, each.method->function.position);
        }
    }
    return json::list(found);
}

}  // namespace spyglass::editors
