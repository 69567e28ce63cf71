// The built-ins in use that Safari 17.5, Chrome 123 or Firefox 120 lacks. e2e/old-browsers.spec.ts checks this list
// against the sources. Add each one to built-ins.ts too.
import "core-js/modules/es.error.is-error";
import "core-js/modules/es.iterator.constructor";
import "core-js/modules/es.iterator.every";
import "core-js/modules/es.iterator.filter";
import "core-js/modules/es.iterator.find";
import "core-js/modules/es.iterator.flat-map";
import "core-js/modules/es.iterator.for-each";
import "core-js/modules/es.iterator.map";
import "core-js/modules/es.iterator.reduce";
import "core-js/modules/es.iterator.some";
import "core-js/modules/es.iterator.to-array";
import "core-js/modules/es.map.get-or-insert";
import "core-js/modules/es.map.get-or-insert-computed";
import "core-js/modules/es.promise.with-resolvers";
import "core-js/modules/es.uint8-array.from-base64";
import "core-js/modules/es.uint8-array.to-base64";
import "core-js/modules/es.weak-map.get-or-insert";
import "core-js/modules/es.weak-map.get-or-insert-computed";
