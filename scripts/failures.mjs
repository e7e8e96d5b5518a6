import { existsSync, readFileSync } from 'node:fs'
import { stripVTControlCharacters } from 'node:util'

/** @typedef {import('@playwright/test/reporter').JSONReportSuite} Suite */

const LINES_OF_AN_ERROR = 5

/**
 * @param {Suite} suite
 * @returns {string[]}
 */
function failuresOf({ specs, suites = [] }) {
  const own = specs.flatMap(({ title, file, tests }) =>
    tests
      .filter(({ status }) => status === 'unexpected')
      .map(({ projectName, results }) => {
        const error = results.at(-1)?.error
        const lines = stripVTControlCharacters(error?.message ?? '').split('\n')
        const place = [file, error?.location?.line].filter(Boolean).join(':')
        return [`[${projectName}] ${place} ${title}`, ...lines.filter(Boolean).slice(0, LINES_OF_AN_ERROR)].join('\n  ')
      })
  )
  return [...own, ...suites.flatMap(failuresOf)]
}

/**
 * Each failed test in a JSON report of Playwright's, with the start of its error.
 * @param {string} report
 * @returns {string[]}
 */
export const failuresIn = (report) =>
  existsSync(report) ? JSON.parse(readFileSync(report, 'utf8')).suites.flatMap(failuresOf) : []
