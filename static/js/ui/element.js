// For the few parts that only some windows need, and that no page therefore carries as markup.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 */
export const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
