// The encodings that a game file may be read in.

import { t } from "./messages.js";

/** @type {[string, string][]} */
export const ENCODINGS = [
  ["", t("page-unicode-or-as")],
  ["windows-1252", t("page-western-windows")],
  ["shift_jis", t("page-japanese-shift-jis")],
  ["euc-jp", t("page-japanese-euc-jp")],
  ["gbk", t("page-simplified-chinese-gbk")],
  ["big5", t("page-traditional-chinese-big")],
  ["euc-kr", t("page-korean-euc-kr")],
  ["windows-874", t("page-thai-windows")],
  ["windows-1250", t("page-central-european-windows")],
  ["windows-1251", t("page-cyrillic-windows")],
  ["windows-1253", t("page-greek-windows")],
  ["windows-1254", t("page-turkish-windows")],
  ["windows-1255", t("page-hebrew-windows")],
  ["utf-8", t("page-utf-whatever-file")],
  ["utf-16le", t("page-utf-little-endian")],
  ["utf-16be", t("page-utf-big-endian")],
];
