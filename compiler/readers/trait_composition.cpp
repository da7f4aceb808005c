#include "compiler/readers/trait_composition.h"

#include <algorithm>
#include <span>
#include <string>

#include "compiler/syntax/literals.h"

namespace spyglass {
namespace {

using enum TokenKind;

class CompositionReader {
public:
    explicit CompositionReader(TokenStream& tokens) : tokens_(tokens) {}

    std::vector<TraitUse> read() && {
        readSum();
        return std::move(uses_);
    }

private:
    void readSum() {
        const TokenStream::Nesting nesting(tokens_);
        const std::size_t first = uses_.size();
        do {
            readTerm();
        } while (tokens_.accept("+"));

        if (!tokens_.accept("withPrecedenceOf:")) return;
        const std::span sum = std::span(uses_).subspan(first);
        const auto preferred = std::ranges::find(sum, takeTraitName(), &TraitUse::trait);
        if (preferred != sum.end()) std::rotate(sum.begin(), preferred, preferred + 1);
    }

    /// An exclusion or an alias belongs to the trait or the bracketed group just before it.
    void readTerm() {
        const std::size_t first = uses_.size();
        readOperand();
        const std::span group = std::span(uses_).subspan(first);
        while (tokens_.at(Operator) && !tokens_.at("+")) {
            if (tokens_.accept("-")) {
                readList([&] { exclude(group); });
            } else {
                tokens_.expect("@", "'+', '-' or '@' in a trait composition");
                readList([&] { alias(group); });
            }
        }
    }

    void readOperand() {
        if (tokens_.at(OpenParenthesis)) {
            const Token opening = tokens_.take();
            readSum();
            tokens_.close(opening, CloseParenthesis);
        } else if (tokens_.at(OpenBrace) || tokens_.at(OpenArray)) {
            readList([&] { readSum(); });
        } else {
            uses_.push_back({.trait = takeTraitName()});
        }
    }

    /// `{a. b}`, `#(a b)`, or one element alone.
    void readList(const auto& readElement) {
        if (!tokens_.at(OpenBrace) && !tokens_.at(OpenArray)) {
            readElement();
            return;
        }
        const Token opening = tokens_.take();
        const TokenKind closing = opening.is(OpenBrace) ? CloseBrace : CloseParenthesis;
        while (!tokens_.at(closing) && !tokens_.at(End)) {
            if (!tokens_.accept(Period)) readElement();
        }
        tokens_.close(opening, closing);
    }

    void exclude(std::span<TraitUse> group) {
        const std::string selector = takeSelector();
        for (TraitUse& use : group) {
            use.exclusions.push_back(selector);
        }
    }

    void alias(std::span<TraitUse> group) {
        const Token opening = tokens_.current();
        const bool isParenthesized = tokens_.accept(OpenParenthesis);
        const std::string newSelector = takeSelector();
        tokens_.expect("->", "'->' between the new selector and the old one");
        const std::string oldSelector = takeSelector();
        if (isParenthesized) tokens_.close(opening, CloseParenthesis);
        for (TraitUse& use : group) {
            use.aliases.emplace_back(newSelector, oldSelector);
        }
    }

    std::string takeSelector() {
        if (!tokens_.at(Symbol) && !tokens_.at(Name) && !tokens_.at(Keyword) &&
            !tokens_.at(Operator)) {
            tokens_.failExpecting("a selector");
        }
        return takeArrayElement(tokens_).text;
    }

    /// Which side of the trait is meant follows from the side of the class that uses it.
    std::string takeTraitName() {
        const Token name = tokens_.expect(Name, "a trait's name");
        tokens_.accept("classTrait");
        return std::string(name.text);
    }

    TokenStream& tokens_;
    std::vector<TraitUse> uses_;
};

}  // namespace

std::vector<TraitUse> readTraitComposition(TokenStream& tokens) {
    return CompositionReader(tokens).read();
}

}  // namespace spyglass
