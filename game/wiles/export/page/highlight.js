// Colours Foe with the TextMate grammar that VS Code uses. Its patterns each match within a line.

/**
 * @typedef {{match: string, name?: string, captures?: Record<string, {name: string}>}} Pattern
 * @typedef {{type: string, value: string}} Token
 */

const LONGEST_LINE = 2000;

/**
 * @param {Pattern[]} patterns
 * @returns {(line: string) => Token[]}
 */
export function tokenizer(patterns) {
  const rules = patterns.map((pattern) => ({ ...pattern, regex: new RegExp(pattern.match, "dg") }));
  return (line) => {
    /** @type {Token[]} */
    const tokens = [];
    let done = 0;
    /** @type {(end: number, type?: string) => void} */
    const take = (end, type = "text") => {
      if (end > done) tokens.push({ type, value: line.slice(done, end) });
      done = Math.max(done, end);
    };
    while (line.length <= LONGEST_LINE) {
      const matches = rules.flatMap((rule) => {
        rule.regex.lastIndex = done;
        const match = rule.regex.exec(line);
        return match?.[0] ? [{ rule, match }] : [];
      });
      if (matches.length === 0) break;
      const { rule, match } = matches.reduce((a, b) => (b.match.index < a.match.index ? b : a));
      take(match.index);
      for (const [group, { name }] of Object.entries(rule.captures ?? {})) {
        const [start, end] = match.indices?.[Number(group)] ?? [0, 0];
        take(start, rule.name);
        take(end, name);
      }
      take(match.index + match[0].length, rule.name);
    }
    take(line.length);
    return tokens;
  };
}
