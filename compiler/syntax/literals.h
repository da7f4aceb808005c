#pragma once

#include <optional>

#include "compiler/syntax/token_stream.h"

namespace spyglass {

/// Takes a literal, `nil`, `true` and `false` included, if one stands next.
std::optional<Constant> acceptLiteral(TokenStream& tokens);

/// Takes what stands next as an element of a literal array, where any token is one.
Constant takeArrayElement(TokenStream& tokens);

/// Takes `<unary>` or `<keyword: literal ...>`, if one stands next. A bare name is a Symbol.
std::optional<Pragma> acceptPragma(TokenStream& tokens);

}  // namespace spyglass
