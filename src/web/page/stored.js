/* The visitor's work, as the browser keeps it. */
import { recall, remember } from "../../view/player/page/storage.js";
import { announce } from "./files.js";

/** @type {Set<string>} the names of which the visitor has been warned */
const refused = new Set();

/**
 * @template T
 * @param {string} name
 * @param {T} fallback
 * @returns {T}
 */
export function load(name, fallback) {
  try {
    return JSON.parse(recall(name) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function store(name, value) {
  if (remember(name, value === null ? null : JSON.stringify(value))) {
    refused.delete(name);
  } else if (!refused.has(name)) {
    refused.add(name);
    announce("This browser's storage is full or switched off. Download what you want to keep.");
  }
}

/**
 * Fills a field as it was last left, and keeps what is typed into it.
 * @param {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} field
 */
export function keepField(field) {
  field.value = load(`field.${field.id}`, field.value);
  field.addEventListener("input", () => store(`field.${field.id}`, field.value));
}

/**
 * @param {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} field
 * @param {string} value
 */
export function fillField(field, value) {
  field.value = value;
  field.dispatchEvent(new Event("input"));
}
