//===- Lexer.h - Splits PTX text into tokens --------------------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_SIMULATOR_LEXER_H
#define NORMFUSE_LIB_SIMULATOR_LEXER_H

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace normfuse::sim {

/// A token is a word, a number, a directive, a string or one other character.
/// An opcode with all its modifiers is one word. The last token is empty.
class Lexer {
public:
  explicit Lexer(std::string_view text) : text(text) { take(); }

  std::string_view peek() const { return token; }
  uint32_t line() const { return tokenLine; }
  bool atEnd() const { return token.empty(); }
  bool atName() const;
  bool atNumber() const;

  /// Returns the current token and moves past it.
  std::string_view take();

  bool takeIf(std::string_view expected) {
    if (token != expected)
      return false;
    take();
    return true;
  }

  /// Makes the rest of the text appear empty.
  void stop() {
    position = text.size();
    token = {};
  }

private:
  char at(size_t index) const {
    return index < text.size() ? text[index] : ' ';
  }
  void skipBlanks();
  size_t findTokenEnd() const;

  std::string_view text;
  std::string_view token;
  size_t position = 0;
  uint32_t tokenLine = 1;
};

} // namespace normfuse::sim

#endif // NORMFUSE_LIB_SIMULATOR_LEXER_H
