//===- Lexer.cpp - Splits PTX text into tokens ----------------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Simulator/Lexer.h"

#include <algorithm>

namespace normfuse::sim {

static bool isDigit(char c) { return c >= '0' && c <= '9'; }

static bool isLetter(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' ||
         c == '$' || c == '%';
}

bool Lexer::atName() const { return !atEnd() && isLetter(token[0]); }
bool Lexer::atNumber() const { return !atEnd() && isDigit(token[0]); }

void Lexer::skipBlanks() {
  while (position < text.size()) {
    char c = text[position];
    size_t end = position + 1;
    if (c == '/' && at(end) == '/') {
      end = std::min(text.find('\n', end), text.size());
    } else if (c == '/' && at(end) == '*') {
      end = text.find("*/", end + 1);
      // The parser refuses the '/' of a comment that never ends.
      if (end == std::string_view::npos)
        return;
      end += 2;
    } else if (c != ' ' && c != '\t' && c != '\n' && c != '\r') {
      return;
    }
    tokenLine += std::count(text.begin() + position, text.begin() + end, '\n');
    position = end;
  }
}

size_t Lexer::findTokenEnd() const {
  char first = text[position];
  size_t end = position + 1;
  if (first == '"')
    return std::min(text.find_first_of("\"\n", end), text.size() - 1) + 1;
  if (first != '.' && !isLetter(first) && !isDigit(first))
    return end;
  bool decimal = false;
  while (true) {
    char c = at(end);
    decimal |= isDigit(first) && c == '.';
    bool exponentSign = decimal && (c == '+' || c == '-') &&
                        (at(end - 1) == 'e' || at(end - 1) == 'E');
    if (c == ':' && at(end + 1) == ':')
      end += 2;
    else if (isLetter(c) || isDigit(c) || exponentSign ||
             (c == '.' && first != '.'))
      ++end;
    else
      return end;
  }
}

std::string_view Lexer::take() {
  std::string_view taken = token;
  skipBlanks();
  size_t end = position < text.size() ? findTokenEnd() : position;
  token = text.substr(position, end - position);
  position = end;
  return taken;
}

} // namespace normfuse::sim
