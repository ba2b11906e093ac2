#!/usr/bin/env node
require('../dist/plugin.cjs')
