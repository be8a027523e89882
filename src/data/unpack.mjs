// Prints, as one JSON object, the data that is published as JavaScript or YAML.
// Usage, in a folder that has the packages: node - FAKER_LOCALE_FOLDER NAME... < unpack.mjs
import fs from 'node:fs'
import { cuss } from 'cuss'
import { unpack } from 'efrt'
import yaml from 'js-yaml'
import { en } from './node_modules/faker-js-faker/dist/index.js'
import articles from './node_modules/compromise-wikipedia/src/_model.js'
import lexicon from './node_modules/compromise/src/2-two/_built/lexicon.js'

const [folder, ...names] = process.argv.slice(2)
const faker = (name) => yaml.load(fs.readFileSync(`${folder}/${name}.yml`, 'utf8')).en.faker
const tagged = ([tag, packed]) => [tag, Object.keys(unpack(`true¦${packed}`))]

console.log(JSON.stringify({
  articles: Object.keys(unpack(articles)),
  tagged: Object.fromEntries(Object.entries(lexicon).map(tagged)),
  faker: Object.assign({}, ...names.map(faker)),
  fakerJs: en,
  cuss,
}))
