#include "compiler/readers/chunk_reader.h"

#include <algorithm>
#include <utility>

#include "compiler/codegen/method_compiler.h"
#include "compiler/readers/chunk_definitions.h"

namespace spyglass {
namespace {

using enum TokenKind;

constexpr std::string_view kBlanks = " \t\n\f";

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(kBlanks), text.size()));
    return text.substr(0, text.find_last_not_of(kBlanks) + 1);
}

struct Chunks {
    SourcePointer file;  ///< With each `!!` made single, so that methods keep their true source.
    std::vector<SourceRange> ranges;
};

Chunks split(const SourceFile& original, YieldHook hook) {
    const std::string_view raw = original.text();
    std::string text;
    std::vector<std::size_t> ends;
    for (std::size_t i = 0; i < raw.size(); ++i) {
        hook.offerAt(i);
        if (raw.substr(i).starts_with("!!")) {
            ++i;
        } else if (raw[i] == '!') {
            ends.push_back(text.size());
        }
        text += raw[i];
    }
    ends.push_back(text.size());

    Chunks chunks{.file = std::make_shared<const SourceFile>(original.path(), std::move(text))};
    SourceRange rest{chunks.file->text()};
    for (std::size_t start = 0; const std::size_t end : ends) {
        hook.offer();
        const SourcePosition position = rest.position;
        const std::string_view chunk = rest.take(end - start);
        // Squeak saves a chunk's fonts and colours in a chunk of their own.
        if (!trimmed(chunk).starts_with("]style[")) chunks.ranges.push_back({chunk, position});
        rest.take(1);
        start = end + 1;
    }
    return chunks;
}

class ChunkReader {
public:
    ChunkReader(Chunks chunks, YieldHook hook)
        : chunks_(std::move(chunks)), definitions_(chunks_.file), tree_(hook) {}

    SourceUnit read() && {
        while (next_ < chunks_.ranges.size()) {
            TokenStream tokens = tokensOf(takeChunk());
            if (!acceptSection(tokens)) readDoIt(tokens);
        }
        SourceUnit unit{.definitions = definitions_.all()};
        std::erase_if(doIts_, [&](const Node* doIt) { return isLeftToTheLoader(*doIt); });
        if (!doIts_.empty()) compileStatements(chunks_.file, tree_, std::move(doIts_), unit);
        return unit;
    }

private:
    /// A section's heading says what the chunks after it are.
    bool acceptSection(TokenStream& heading) {
        // Cuis labels chunks for its browsers, as in `classDefinition: #Point category: ...`.
        if (heading.at(Keyword)) return true;
        if (!heading.at(Name)) return false;

        const bool isClassSide = namesClassSide(heading.peek());
        const Token message = heading.peek(isClassSide ? 2 : 1);
        if (message.is("methodsFor:") || message.is("methodsFor") || message.is("methods")) {
            readMethods(heading);
        } else if (message.is("commentStamp:")) {
            const std::string_view comment = trimmed(takeChunk().text);
            const Token& name = heading.current();
            if (!isClassSide) definitions_.named(name.text, name.position).comment = comment;
        } else if (message.is("reorganize")) {
            takeChunk();
        } else {
            return false;
        }
        return true;
    }

    void readMethods(TokenStream& heading) {
        SideDefinition& side = definitions_.takeSide(heading);
        heading.take();
        const std::string protocol = heading.at(String) ? unquote(heading.take().text) : "";
        for (SourceRange chunk = takeChunk(); !trimmed(chunk.text).empty(); chunk = takeChunk()) {
            TokenStream tokens = tokensOf(chunk);
            side.methods.push_back(readMethod(tokens, MethodForm::Bare, protocol));
        }
    }

    void readDoIt(TokenStream& tokens) {
        while (tokens.accept(Period) || acceptClassDefinition(tokens, definitions_)) {
        }
        Parser parser(tokens, tree_);
        Node& body = parser.doIt();
        if (body.temporaries.empty()) {
            doIts_.insert(doIts_.end(), body.children.begin(), body.children.end());
        } else {
            doIts_.push_back(&parser.send(body, "value", body.position));
        }
    }

    /// The banner and the image's own bookkeeping do nothing here, and the loader itself sends
    /// `initialize` to each class that defines it.
    [[nodiscard]] bool isLeftToTheLoader(const Node& doIt) const {
        if (doIt.is(Node::Kind::Literal)) return true;
        if (!doIt.is(Node::Kind::Send) || !doIt.operand->is(Node::Kind::Name)) return false;
        if (doIt.operand->name == "SystemOrganization") return true;

        const ClassDefinition* receiver = definitions_.find(doIt.operand->name);
        return doIt.name == "initialize" && receiver != nullptr &&
               receiver->kind == ClassDefinition::Kind::Class &&
               std::ranges::any_of(receiver->classSide.methods, [](const MethodPointer& method) {
                   return method->selector == "initialize";
               });
    }

    /// Empty at the end of the file.
    SourceRange takeChunk() {
        return next_ < chunks_.ranges.size() ? chunks_.ranges[next_++] : SourceRange{};
    }

    [[nodiscard]] TokenStream tokensOf(SourceRange chunk) const {
        return {chunks_.file, chunk, kPharoDialect, tree_.hook()};
    }

    Chunks chunks_;
    std::size_t next_ = 0;
    DefinitionSet definitions_;
    Tree tree_;
    std::vector<Node*> doIts_;
};

}  // namespace

/// A script may use `!` as an operator, but never first in the file, last on a line, or twice over.
bool isChunkFile(const SourceFile& file, YieldHook hook) {
    const std::string_view text = file.text();
    if (text.starts_with("#!") || text.find('!') == std::string_view::npos) return false;
    try {
        Lexer lexer(file, {text});
        int depth = 0;
        bool expectsOperand = true;
        for (Token token = lexer.next(); !token.is(End); token = lexer.next()) {
            hook.offer();
            if (depth == 0 && token.is("!")) {
                const std::size_t next = text.find_first_not_of(" \t", token.end());
                if (expectsOperand || next == std::string_view::npos || text[next] == '\n') {
                    return true;
                }
            }
            if (token.opensBracket()) ++depth;
            if (token.closesBracket()) --depth;
            expectsOperand = token.is("!") || token.is(Period);
        }
        return false;
    } catch (const CompileError&) {
        // Text that is not code, such as a class comment, would have come after a deciding `!`.
        return false;
    }
}

SourceUnit readChunks(const SourceFile& file, YieldHook hook) {
    return ChunkReader(split(file, hook), hook).read();
}

}  // namespace spyglass
